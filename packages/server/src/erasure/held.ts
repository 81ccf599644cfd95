// Rows that the law keeps from an erasure. They are counted, and left as they are.
import { clearedStores } from '../data-map/index.ts';
import { anyOf, matches, searchesOf } from '../data-map/reach.ts';
import type { Store } from '../data-map/store.ts';
import { join, raw, sql, when } from '../db/sql.ts';
import { countFor, type Pass } from './pass.ts';

async function countHeldIn(pass: Pass, store: Store): Promise<void> {
  const { context, reach, placeOf } = pass;
  const held = store.held?.(context.services.settings);
  const searches = held ? searchesOf(store, reach) : [];
  if (searches.length === 0) return;
  // A held row is never cleared, so one that names the participant would be found again in the last batch.
  const later = (store.ties ?? []).flatMap((tie) => (tie.by === 'participant' && matches(tie, reach)) || []);
  const found = searches.map(
    ({ tie, where }) => sql`
      select ctid, ${placeOf?.(tie) ?? raw('1')} as place from ${raw(store.table)}
      where ${where} and (${held}) ${when(!reach.last, sql`and ${anyOf(later)} is not true`)}`,
  );
  const totals = await context.db.query<{ place: number; count: number }>(
    sql`select place, count(*) from (${join(found, ' union ')}) held group by place`,
  );
  for (const { place, count } of totals) countFor(pass, place, { [`${store.table}_held`]: count });
}

const storesWithHolds = clearedStores.filter(({ held }) => held);

export const countHeld = (pass: Pass): Promise<unknown> =>
  Promise.all(storesWithHolds.map((store) => countHeldIn(pass, store)));
