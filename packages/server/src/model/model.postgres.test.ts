import fc from 'fast-check';
import { expect, test } from 'vitest';
import { all } from '../../testing/actions.ts';
import { dump } from '../../testing/dump.ts';
import { SECOND } from '../clock.ts';
import { readableFacts, wordsThatRemain } from './records.ts';
import { removals } from './removals.ts';
import { openWorld, WORD } from './world.ts';
import { writes } from './writes.ts';

const { KINDGI_TEST_MODEL_RUNS: runs = '12', KINDGI_TEST_MODEL_SEED: seed = '1' } = process.env;
const STEPS = 150;
// It bounds the shrinking of a failure, each try of which takes a new database.
const TIME_LIMIT = (300 + Number(runs) * 10) * SECOND;
const CHECKED_AFTER = /^(erase|sweep|wait|review|restore)/;

const withBytesAsText = (row) =>
  row.replace(/\\x([0-9a-f]+)/g, (_, hex) => Buffer.from(hex, 'hex').toString());

async function expectAgreement({ server, tenants, now }) {
  const rows = (await dump(server.database)).map(withBytesAsText);
  const stored = new Set(rows.flatMap((row) => row.match(WORD) ?? []));
  const promised = new Set(tenants.flatMap(({ model }) => wordsThatRemain(model)));
  const leftBehind = rows.filter((row) => row.match(WORD)?.some((word) => !promised.has(word)));
  const lost = [...promised].filter((word) => !stored.has(word));
  if (leftBehind.length > 0) throw new Error(`Left behind:\n${leftBehind.join('\n')}`);
  if (lost.length > 0) throw new Error(`Lost: ${lost.join(', ')}`);

  for (const { kindgi, model } of tenants) {
    const read = (await all(kindgi.memory.facts.list())).map(({ content }) => content);
    expect(read.sort()).toEqual(
      readableFacts(model, now)
        .map(({ words }) => words.at(-1))
        .sort(),
    );
  }
}

test('whatever is written, deleted, held, swept, erased and restored, just the promised words remain', {
  timeout: TIME_LIMIT + 60 * SECOND,
}, async () => {
  const tookEffect = new Set();
  const history = fc.array(fc.oneof(...writes, ...removals), { maxLength: STEPS, size: 'max' });

  const property = fc.asyncProperty(fc.boolean(), history, async (ledgerFolder, steps) => {
    const world = await openWorld(ledgerFolder);
    try {
      for (const { name, run } of steps) {
        world.now += SECOND;
        if ((await run(world)) !== false) tookEffect.add(name);
        if (CHECKED_AFTER.test(name)) await expectAgreement(world);
      }
      await expectAgreement(world);
    } finally {
      await world.close();
    }
  });
  await fc.assert(property, {
    numRuns: Number(runs),
    seed: Number(seed),
    unbiased: true,
    includeErrorInReport: true,
    interruptAfterTimeLimit: TIME_LIMIT,
    markInterruptAsFailure: true,
  });

  expect(tookEffect.size, 'every kind of step took effect at least once').toBe(
    writes.length + removals.length,
  );
});
