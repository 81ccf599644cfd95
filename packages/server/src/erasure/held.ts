// Rows that the law keeps from an erasure. They are counted, and left as they are.
import { clearedStores } from '../data-map/index.ts';
import { anyOf, matches, searchesOf } from '../data-map/reach.ts';
import type { Store } from '../data-map/store.ts';
import { join, raw, sql, when } from '../db/sql.ts';
import { countFor, type Pass, passAlone } from './pass.ts';

async function countHeldIn(pass: Pass, store: Store): Promise<void> {
  const { context, reach, batches } = pass;
  const held = store.held?.(context.services.settings);
  const searches = held ? searchesOf(store, reach) : [];
  if (searches.length === 0) return;
  // A held row is never cleared, so one that names the participant would be found again in the last batch.
  const later = (store.ties ?? []).flatMap((tie) => (tie.by === 'participant' && matches(tie, reach)) || []);
  const found = searches.map(
    ({ where }) => sql`
      select ctid from ${raw(store.table)} where ${where} and (${held}) ${when(!reach.last, sql`and ${anyOf(later)} is not true`)}`,
  );
  const { count } = await context.db.one<{ count: number }>(
    sql`select count(*) from (${join(found, ' union ')}) held`,
  );
  if (count === 0) return;
  // The row stays, so each erasure that reaches it must say so.
  if (batches.length > 1) await Promise.all(batches.map((batch) => countHeldIn(passAlone(batch), store)));
  else countFor(pass, 1, { [`${store.table}_held`]: count });
}

const storesWithHolds = clearedStores.filter(({ held }) => held);

export const countHeld = (pass: Pass): Promise<unknown> =>
  Promise.all(storesWithHolds.map((store) => countHeldIn(pass, store)));
