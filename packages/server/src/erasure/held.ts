// Rows that the law keeps from an erasure. They are counted, and left as they are.
import { clearedStores } from '../data-map/index.ts';
import { anyOf, matches, type Reach, searchesOf } from '../data-map/reach.ts';
import type { Store } from '../data-map/store.ts';
import { join, raw, type Sql, sql, when } from '../db/sql.ts';
import { addCounts, type Step } from './record.ts';
import { type Pass, passQuery } from './together.ts';

function counting({ reach, settings, placeOf }: Pass, store: Store): Sql[] {
  const held = store.held?.(settings);
  const searches = held ? searchesOf(store, reach) : [];
  if (searches.length === 0) return [];
  // A held row is never cleared, so one that names the participant would be found again in the last batch.
  const later = (store.ties ?? []).flatMap((tie) => (tie.by === 'participant' && matches(tie, reach)) || []);
  const found = searches.map(
    ({ tie, where }) => sql`
      select ctid, ${placeOf?.(tie) ?? raw('1')} as place from ${raw(store.table)}
      where ${where} and (${held}) ${when(!reach.last, sql`and ${anyOf(later)} is not true`)}`,
  );
  return [
    sql`select place, ${raw(`'${store.table}_held'`)} as name, count(*) from (${join(found, ' union ')}) held group by place`,
  ];
}

const heldRows = passQuery<{ name: string; count: number }>((pass) => {
  const counts = clearedStores.flatMap((store) => counting(pass, store));
  return counts.length > 0 ? sql`with ${pass.owners} ${join(counts, ' union all ')}` : undefined;
});

export async function countHeld(step: Step, reach: Reach): Promise<void> {
  for (const { name, count } of await heldRows(step, reach)) addCounts(step, { [name]: count });
}
