import fc from 'fast-check';
import { expect, test } from 'vitest';
import { all } from '../../testing/actions.ts';
import { SECOND } from '../clock.ts';
import { erasures, expectErasure } from './erasures.ts';
import { readableFacts, wordsThatRemain } from './records.ts';
import { purgeAnchors, removals } from './removals.ts';
import { PERSON_IDS } from './step.ts';
import { openWorld, WORD } from './world.ts';
import { writes } from './writes.ts';

const { KINDGI_TEST_MODEL_RUNS: runs = '12', KINDGI_TEST_MODEL_SEED: seed = '1' } = process.env;
const STEPS = 150;
// It bounds the shrinking of a failure, each try of which takes a new database.
const TIME_LIMIT = (300 + Number(runs) * 10) * SECOND;
const CHECKED_AFTER = /^(erase|sweep|wait|review|restore)/;

const kinds = [...writes, ...removals, ...erasures];

async function expectAgreement(world) {
  const { tenants, now } = world;
  const { rows, words: stored } = await world.stored();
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

/** A purge may have forgotten a link that no step went on to follow. */
async function purgeAndEraseEveryone(world) {
  const [tenant] = world.tenants;
  world.now += SECOND;
  await purgeAnchors(tenant, world.now);
  for (const id of PERSON_IDS) {
    await expectErasure(world, tenant, `participant:${id}`);
    await expectAgreement(world);
  }
}

test('whatever is written, deleted, held, swept, erased and restored, just the promised words remain', {
  timeout: TIME_LIMIT + 60 * SECOND,
}, async () => {
  const tookEffect = new Set();
  const history = fc.array(fc.oneof(...kinds), { maxLength: STEPS, size: 'max' });

  const property = fc.asyncProperty(fc.boolean(), history, async (ledgerFolder, steps) => {
    const world = await openWorld(ledgerFolder);
    try {
      for (const { name, run } of steps) {
        world.now += SECOND;
        if ((await run(world)) !== false) tookEffect.add(name);
        if (CHECKED_AFTER.test(name)) await expectAgreement(world);
      }
      await expectAgreement(world);
      await purgeAndEraseEveryone(world);
    } finally {
      await world.close();
    }
  });
  await fc.assert(property, {
    numRuns: Number(runs),
    seed: Number(seed),
    unbiased: true,
    endOnFailure: process.env.KINDGI_TEST_MODEL_SHRINK === 'false',
    includeErrorInReport: true,
    interruptAfterTimeLimit: TIME_LIMIT,
    markInterruptAsFailure: true,
  });

  expect(tookEffect.size, 'every kind of step took effect at least once').toBe(kinds.length);
});
