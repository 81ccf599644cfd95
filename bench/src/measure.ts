import type { Stand } from './stand.ts';

/** Samples of one quantity, where less is better. */
export type Samples = number[];

/** A line of the report. `must` and `aim` are the most that ours may be, as a multiple of `beside`. */
export interface Row {
  job: string;
  unit?: string;
  ours: Samples;
  beside?: { name: string; samples: Samples; must?: number; aim?: number };
}

export interface Bench extends Stand {
  /** 1 in a full run. A quick run, which only shows that everything works, has less data. */
  scale: number;
  rounds: number;
  withPeers: boolean;
}

export type Job = (bench: Bench) => Promise<Row[]>;

/** Ours beside each form of plain SQL: a statement per table, and all at once. */
export const besidePlainSql = (
  job: string,
  { ours, byTable, atOnce }: Record<'ours' | 'byTable' | 'atOnce', Samples>,
  targets: { must: number; aim?: number },
): Row[] => [
  { job, ours, beside: { name: 'SQL, a statement per table', samples: byTable, ...targets } },
  { job, ours, beside: { name: 'SQL, one statement', samples: atOnce, ...targets } },
];

export const quantile = (samples: Samples, share: number): number =>
  samples.toSorted((a, b) => a - b)[
    Math.min(samples.length - 1, Math.floor(samples.length * share))
  ] as number;

export const median = (samples: Samples): number => quantile(samples, 0.5);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Takes a sample of each in turn, round after round, so that a slow spell hits all alike. The first round warms up. */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, Samples>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Samples])) as Record<Name, Samples>;
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const sample = await contenders[name](round);
      if (round > 0) samples[name].push(sample);
    }
  }
  return samples;
}

/** Works through the items, so many at a time. */
export async function inParallel<Item>(
  items: Item[],
  width: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

/** Milliseconds per call, over `count` calls made `width` at a time. */
export const perCall = async (count: number, width: number, call: () => Promise<unknown>): Promise<number> =>
  (await timed(() => inParallel(Array.from({ length: count }), width, call))) / count;
