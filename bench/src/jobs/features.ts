import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Case, loadCases } from '../cases.ts';
import { withInterfaces } from '../interfaces/index.ts';
import type { Interface } from '../interfaces/interface.ts';
import type { Job, Samples } from '../measure.ts';
import { headerOf, mediansOf } from '../report.ts';

/** No new round of a case begins after this, so the slowest have one. */
const MS_PER_CASE = 2000;

/** The samples of each interface. They take turns, so that a slow spell hits all alike. */
async function timeCase(
  { job, feature, expected, prepare }: Case,
  interfaces: Map<string, Interface>,
  rounds: number,
  file: string,
): Promise<Samples[]> {
  const columns = [...interfaces].map(([name, { features }]) => ({
    name,
    time: features[feature],
    samples: [] as Samples,
  }));
  const end = performance.now() + MS_PER_CASE;
  for (let round = 0; round < rounds && performance.now() < end; round++) {
    for (const { name, time, samples } of round % 2 ? columns.toReversed() : columns) {
      if (!time) continue;
      const body = await prepare();
      await writeFile(file, JSON.stringify(body));
      const { ms, amount } = await time(body as never, file);
      assert.equal(amount, expected, `${job}, by ${name}: ${amount} where ${expected} were expected.`);
      samples.push(ms);
    }
  }
  return columns.map(({ samples }) => samples);
}

/** The features that have no peer, through each interface. It prints a table of its own. */
export const features: Job = async (bench) => {
  const cases = await loadCases(bench);
  const folder = await mkdtemp(join(tmpdir(), 'kindgi-bench-'));
  await withInterfaces(bench, folder, async (interfaces) => {
    console.log(`\n${headerOf(['Median, in ms', ...interfaces.keys()])}`);
    for (const each of cases) {
      const columns = await timeCase(each, interfaces, bench.rounds ** 2, join(folder, 'body.json'));
      if (columns.flat().length > 0) console.log(mediansOf(each.job, columns));
    }
  }).finally(() => rm(folder, { recursive: true }));
  return [];
};
