import { execFileSync } from 'node:child_process';
import { fillBackground } from '../background.ts';
import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, interleave, type Job, perCall, type Samples } from '../measure.ts';
import { LARGE, makePeople, makePerson, type Person, SMALL, scaled } from '../people.ts';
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

export const largerPerson: Job = async (bench) => {
  const memory: Record<number, Samples> = { 1: [], 10: [] };
  const eraseScaled = async (factor: number): Promise<number> => {
    const person = makePerson(scaled(LARGE, factor * bench.scale));
    const warmUp = makePerson(scaled(LARGE, bench.scale));
    await load(bench, [person, warmUp]);
    await settle(bench.db);
    const pid = await bench.postgres?.restartServer();
    await eraseWithSdk(bench, warmUp);
    const elapsed = await eraseWithSdk(bench, person);
    if (pid) memory[factor]?.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);
    return elapsed;
  };
  const { once, tenfold } = await interleave(Math.min(bench.rounds, 2), {
    once: () => eraseScaled(1),
    tenfold: () => eraseScaled(10),
  });
  const job = 'Erase a person 10 times as large';
  const time = { job, ours: tenfold, beside: { name: 'the large one', samples: once, must: 12, aim: 10 } };
  if (!bench.postgres) return [time];
  return [
    time,
    {
      job: `${job}: the server's memory`,
      unit: 'MB',
      ours: memory[10] as Samples,
      beside: { name: 'the large one', samples: memory[1] as Samples },
    },
  ];
};
