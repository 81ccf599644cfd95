// Counting reached rows as an erasure does.

import { NOTHING_CLEARED } from '../data-map/index.ts';
import { countsOf, type Store } from '../data-map/store.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import type { Settings } from '../settings/index.ts';

export type Counts = Record<string, number>;

/** The counts that one row of the store adds to, each with its amount in SQL. */
export function amountsOf(store: Store, settings: Settings): [name: string, amount: Sql][] {
  const held = store.held?.(settings);
  const cleared = Object.entries(countsOf(store)).map(([name, amount]): [string, Sql] => [
    name,
    held ? sql`case when ${held} then 0 else ${raw(amount)} end` : raw(amount),
  ]);
  return held ? [...cleared, [`${store.table}_held`, sql`case when ${held} then 1 else 0 end`]] : cleared;
}

export interface Tally {
  counts: Counts;
  /** A count of held rows appears only once there is one. */
  add(name: string, amount?: number): void;
}

export function newTally(): Tally {
  const counts = { ...NOTHING_CLEARED };
  return {
    counts,
    add(name, amount) {
      if (amount) counts[name] = (counts[name] ?? 0) + amount;
    },
  };
}
