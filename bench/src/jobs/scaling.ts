import { execFileSync } from 'node:child_process';
import { fillBackground } from '../background.ts';
import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, interleave, type Job, perCall, type Row, type Samples } from '../measure.ts';
import { LARGE, makePeople, makePerson, type Person, type Shape, SMALL, scaled } from '../people.ts';
import { settle } from '../stand.ts';

async function everydayCalls(bench: Bench): Promise<Record<string, Samples>> {
  const { kindgi, rounds } = bench;
  const calls = Math.ceil(100 * bench.scale);
  const people = makePeople(calls * (rounds + 1) + 1, SMALL);
  await load(bench, people);
  await settle(bench.db);
  const participantId = (people[0] as Person).id;
  return interleave(rounds, {
    'Erase a small person': () => perCall(calls, 1, () => eraseWithSdk(bench, people.pop() as Person)),
    'Preview one': () =>
      perCall(calls, 1, () =>
        kindgi.memory.erasures.preview({ subject: { kind: 'participant', id: participantId } }),
      ),
    'List erasures': () => perCall(calls, 1, () => kindgi.memory.erasures.list()),
    "List a person's facts": () =>
      perCall(calls, 1, () => kindgi.memory.facts.list({ scope: JSON.stringify({ participantId }) })),
  });
}

export const moreRows: Job = async (bench) => {
  await fillBackground(bench, 100_000);
  // Once to warm the server, or the smaller database would seem the slower.
  await everydayCalls(bench);
  const few = await everydayCalls(bench);
  await fillBackground(bench, 1_500_000);
  return Object.entries(await everydayCalls(bench)).map(([job, ours]) => ({
    job: `${job}, with 10 times the other rows`,
    ours,
    beside: { name: 'itself', samples: few[job] as Samples, must: 1.5, aim: 1.2 },
  }));
};

const megabytesOf = (pid: number): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

interface Cost {
  time: number;
  memory?: number;
}

/** Erases people in turn, on a new server that one more has warmed. */
async function eraseInTurn(bench: Bench, warmUp: Shape, shapes: Shape[]): Promise<Cost[]> {
  const people = [warmUp, ...shapes].map(makePerson);
  // One at a time, so that a person's rows lie as close together whatever their size.
  for (const person of people) await load(bench, [person]);
  await settle(bench.db);
  const pid = await bench.postgres?.restartServer();
  const costs: Cost[] = [];
  for (const person of people)
    costs.push({ time: await eraseWithSdk(bench, person), memory: pid && megabytesOf(pid) });
  return costs.slice(1);
}

async function tenfold(bench: Bench, shape: Shape, job: string): Promise<Row[]> {
  const large = scaled(shape, bench.scale);
  const tens: Cost[][] = [];
  const giants: Cost[] = [];
  for (let round = 0; round < Math.min(bench.rounds, 2); round++) {
    tens.push(await eraseInTurn(bench, large, Array(10).fill(large)));
    giants.push(...(await eraseInTurn(bench, large, [scaled(large, 10)])));
  }
  const timeOf = ({ time }: Cost): number => time;
  const memoryOf = (cost?: Cost): number[] => (cost?.memory ? [cost.memory] : []);
  const memoryBeside = (name: string, place: number): Row => ({
    job: `${job}: the server's memory`,
    unit: 'MB',
    ours: giants.flatMap(memoryOf),
    beside: { name, samples: tens.flatMap((ten) => memoryOf(ten[place])) },
  });
  return [
    {
      job,
      ours: giants.map(timeOf),
      beside: { name: 'a large one', samples: tens.flat().map(timeOf), must: 12, aim: 10 },
    },
    // Node's heap grows with the work done, whoever it was for, so only equal work shows what a person's size costs.
    ...(bench.postgres ? [memoryBeside('after one large', 0), memoryBeside('after ten large', 9)] : []),
  ];
}

export const largerPerson: Job = async (bench) => [
  ...(await tenfold(bench, LARGE, 'Erase a person 10 times as large')),
  ...(await tenfold(bench, { ...LARGE, linked: true }, 'Erase a linked person 10 times as large')),
];
