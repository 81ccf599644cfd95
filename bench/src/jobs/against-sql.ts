import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, besidePlainSql, interleave, type Job, type Row } from '../measure.ts';
import { LARGE, makePeople, type Person, type Shape, scaled } from '../people.ts';
import { eraseInOneStatement, eraseTableByTable } from '../plain-sql.ts';
import { settle } from '../stand.ts';

const WARM_UP_ROUNDS = 15;

async function compare(bench: Bench, shape: Shape, job: string, must: number, aim?: number): Promise<Row[]> {
  const people = makePeople(3 * (bench.rounds + 1), scaled(shape, bench.scale));
  const rows = (await load(bench, people)) / people.length;
  const warmUps = makePeople(3 * (WARM_UP_ROUNDS + 1), scaled(LARGE, 0.05 * bench.scale));
  await load(bench, warmUps);
  await settle(bench.db);
  const eraseIn = (queue: Person[]) => ({
    ours: () => eraseWithSdk(bench, queue.pop() as Person),
    byTable: () => eraseTableByTable(bench, queue.pop() as Person),
    atOnce: () => eraseInOneStatement(bench, queue.pop() as Person),
  });
  // ANALYZE has dropped the plans on each of the server's connections, and plain SQL has just one to plan on again.
  await interleave(WARM_UP_ROUNDS, eraseIn(warmUps));
  const samples = await interleave(bench.rounds, eraseIn(people));
  return besidePlainSql(`${job} (${Math.round(rows)} rows)`, samples, { must, aim });
}

/** A statement per table would look for the sub-runs in each, so only the one statement is a fair baseline. */
async function compareLinked(bench: Bench): Promise<Row> {
  const people = makePeople(2 * (bench.rounds + 1), scaled({ ...LARGE, linked: true }, bench.scale));
  await load(bench, people);
  await settle(bench.db);
  const { ours, atOnce } = await interleave(bench.rounds, {
    ours: () => eraseWithSdk(bench, people.pop() as Person),
    atOnce: () => eraseInOneStatement(bench, people.pop() as Person),
  });
  return { job: 'Erase a large linked person', ours, beside: { name: 'one SQL statement', samples: atOnce } };
}

export const againstSql: Job = async (bench) => [
  ...(await compare(bench, scaled(LARGE, 0.28), 'Erase a middling person', 2)),
  ...(await compare(bench, LARGE, 'Erase a large person', 1.5, 1.2)),
  await compareLinked(bench),
];
