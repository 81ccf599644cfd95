import type { ErasurePreview } from '@kindgi/sdk/types';
import { clearedStores, NOTHING_CLEARED } from '../data-map/index.ts';
import { type Reach, reachedRows } from '../data-map/reach.ts';
import { join, raw, sql } from '../db/sql.ts';
import { heldFactIds } from '../erasure/seed.ts';
import { reading, type Scope, survey } from './survey.ts';
import { addTo, type Counts, countsOfRow } from './tally.ts';

async function countRows({ db, services }: Scope, reach: Reach): Promise<Counts> {
  const total = { ...NOTHING_CLEARED };
  const searches = clearedStores.flatMap((store) => {
    const found = reachedRows(store, reach).map(
      (condition) =>
        sql`select ctid, ${countsOfRow(store, services.settings)} as counts from ${raw(store.table)} where ${condition}`,
    );
    // The union counts once a row that two ties lead to.
    return found.length > 0
      ? sql`select counts, count(*) as rows from (${join(found, ' union ')}) found group by counts`
      : [];
  });
  if (searches.length === 0) return total;
  const groups = await db.query<{ counts: Counts; rows: number }>(join(searches, ' union all '));
  for (const { counts, rows } of groups) addTo(total, counts, rows);
  return total;
}

export const previewErasure = (target: Scope): Promise<ErasurePreview> =>
  reading(target, async (scope) => {
    const { reach, trees, reviewFactIds, effects } = await survey(scope);
    return {
      counts: { ...(await countRows(scope, reach)), ...effects },
      heldFactIds: await heldFactIds(scope),
      reviewFactIds,
      sharedRunIds: trees.flatMap(({ shared }) => shared[0]?.id ?? []),
    } as ErasurePreview;
  });
