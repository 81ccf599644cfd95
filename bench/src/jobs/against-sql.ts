import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, interleave, type Job, type Row } from '../measure.ts';
import { LARGE, makePeople, type Person, type Shape, scaled } from '../people.ts';
import { eraseWithSql } from '../plain-sql.ts';
import { settle } from '../stand.ts';

async function compare(bench: Bench, shape: Shape, job: string, must: number, aim?: number): Promise<Row> {
  const people = makePeople(2 * (bench.rounds + 1), scaled(shape, bench.scale));
  let rows = 0;
  for (const person of people) rows += await load(bench, [person]);
  await settle(bench.db);
  const { ours, plain } = await interleave(bench.rounds, {
    ours: () => eraseWithSdk(bench, people.pop() as Person),
    plain: () => eraseWithSql(bench, people.pop() as Person),
  });
  return {
    job: `${job} (${rows / (2 * (bench.rounds + 1))} rows)`,
    ours,
    beside: { name: 'plain SQL', samples: plain, must, aim },
  };
}

export const againstSql: Job = async (bench) => [
  await compare(bench, LARGE, 'Erase a large person', 1.5, 1.2),
  await compare(bench, scaled(LARGE, 0.28), 'Erase a middling person', 2),
];
