import assert from 'node:assert/strict';
import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import {
  type Bench,
  inParallel,
  interleave,
  type Job,
  median,
  type Row,
  type Samples,
  timed,
} from '../measure.ts';
import { type PeerName, withPeers } from '../peers/index.ts';
import { LARGE, makePeople, NOTHING, type Person, type Shape, SMALL, scaled } from '../people.ts';
import { settle } from '../stand.ts';

interface Contest {
  job: string;
  shape: Shape;
  peers: PeerName[];
  /** People erased in one sample, 16 at a time. */
  crowd?: number;
  /** Only this call of theirs, where the others leave the person's conversations. */
  only?: string;
  /** A short job is noisy, and gets this many times the rounds. */
  repeats?: number;
  must: number;
  aim: number;
}

/** Ours beside the fastest call of the fastest of the peers. */
function hold(bench: Bench, contest: Contest): Promise<Row> {
  const { job, shape, peers: names, crowd = 1, only, repeats = 1, must, aim } = contest;
  const rounds = bench.rounds * repeats;
  const crowds = (): Person[][] => Array.from({ length: rounds + 1 }, () => makePeople(crowd, shape));
  return withPeers(bench, names, async (peers) => {
    const contenders: Record<string, (round: number) => Promise<number>> = {};
    const ourCrowds = crowds();
    for (const people of ourCrowds) await load(bench, people);
    contenders.ours = (round) =>
      timed(() => inParallel(ourCrowds[round] as Person[], 16, (person) => eraseWithSdk(bench, person)));

    for (const [name, peer] of peers) {
      for (const [call, erase] of Object.entries(peer.erase)) {
        if (only && call !== only) continue;
        const theirCrowds = crowds();
        await inParallel(theirCrowds.flat(), crowd > 1 ? 8 : 1, peer.store);
        contenders[`${name} \`${call}\``] = async (round) => {
          const people = theirCrowds[round] as Person[];
          const checked = people.at(-1) as Person;
          assert.equal(await peer.count(checked), shape.conversations * shape.messages || shape.facts);
          const elapsed = await timed(() => inParallel(people, 16, erase));
          assert.equal(await peer.count(checked), 0);
          return elapsed;
        };
      }
      await settle(peer.db);
    }
    await settle(bench.db);

    const { ours, ...theirs } = await interleave(rounds, contenders);
    const [fastest] = Object.entries(theirs).sort(([, a], [, b]) => median(a) - median(b));
    return {
      job,
      ours: ours as Samples,
      beside: fastest && { name: fastest[0], samples: fastest[1], must, aim },
    };
  });
}

export const messagesAlone: Job = async (bench) => {
  const shape = scaled({ ...LARGE, runs: false, facts: 0 }, bench.scale);
  return [
    await hold(bench, {
      job: 'Erase 10,000 messages, without runs',
      shape,
      peers: ['Mastra', 'LangGraph'],
      must: 1,
      aim: 1 / 2,
    }),
  ];
};

export const factsAlone: Job = async (bench) => {
  const withFacts = (facts: number): Shape => scaled({ ...NOTHING, facts, vectors: true }, bench.scale);
  return [
    await hold(bench, {
      job: 'Erase 2,000 facts',
      shape: withFacts(2000),
      peers: ['mem0'],
      must: 1 / 40,
      aim: 1 / 100,
    }),
    await hold(bench, {
      job: 'Erase 100 facts',
      shape: withFacts(100),
      peers: ['mem0'],
      repeats: 5,
      must: 1 / 15,
      aim: 1 / 40,
    }),
  ];
};

export const smallPeople: Job = async (bench) => [
  await hold(bench, {
    job: 'Erase 1,000 small people, 16 at a time',
    shape: SMALL,
    peers: ['Mastra'],
    only: 'deleteThread',
    crowd: 1000 * bench.scale,
    must: 2,
    aim: 1,
  }),
];
