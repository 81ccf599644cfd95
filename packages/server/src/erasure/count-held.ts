// Rows that the law keeps from an erasure. They are counted, and left as they are.
import { clearedStores } from '../data-map/index.ts';
import { searchesOf } from '../data-map/reach.ts';
import type { Store } from '../data-map/store.ts';
import { join, raw, sql } from '../db/sql.ts';
import { type Batch, type Pass, passAlone } from './pass.ts';
import { addCounts } from './record.ts';

async function countHeldIn(pass: Pass, store: Store): Promise<void> {
  const { context, reach, batches } = pass;
  const held = store.held?.(context.services.settings);
  const searches = held ? searchesOf(store, reach) : [];
  if (searches.length === 0) return;
  const rows = await context.db.query<{ id: string }>(
    join(
      searches.map(({ where }) => sql`select id from ${raw(store.table)} where ${where} and (${held})`),
      ' union ',
    ),
  );
  if (rows.length === 0) return;
  // The row stays, so each erasure that reaches it must say so.
  if (batches.length > 1) {
    await Promise.all(batches.map((batch) => countHeldIn(passAlone(batch), store)));
    return;
  }
  const { step } = batches[0] as Batch;
  const counted = step.erasure.heldIds ?? [];
  step.erasure.heldIds = [...new Set(counted.concat(rows.map(({ id }) => id)))];
  addCounts(step, { [`${store.table}_held`]: step.erasure.heldIds.length - counted.length });
}

const storesWithHolds = clearedStores.filter(({ held }) => held);

export const countHeld = (pass: Pass): Promise<unknown> =>
  Promise.all(storesWithHolds.map((store) => countHeldIn(pass, store)));
