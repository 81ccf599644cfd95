import type { ErasurePreview } from '@kindgi/sdk/types';
import { clearedStores } from '../data-map/index.ts';
import { type Reach, reachedRows } from '../data-map/reach.ts';
import { join, raw, sql } from '../db/sql.ts';
import { heldFactIds } from '../erasure/seed.ts';
import { reading, type Scope, survey } from './survey.ts';
import { amountsOf, type Counts, newTally } from './tally.ts';

async function countRows({ db, services }: Scope, reach: Reach): Promise<Counts> {
  const searches = clearedStores.flatMap((store) => {
    const amounts = amountsOf(store, services.settings);
    const conditions = reachedRows(store, reach);
    if (amounts.length === 0 || conditions.length === 0) return [];
    const columns = join(amounts.map(([name, amount]) => sql`${amount} as ${raw(name)}`));
    const found = conditions.map(
      (condition) => sql`select ctid, ${columns} from ${raw(store.table)} where ${condition}`,
    );
    const sums = raw(amounts.map(([name]) => `'${name}', sum(${name})`).join());
    // The union counts once a row that two ties lead to.
    return sql`select json_build_object(${sums}) as sums from (${join(found, ' union ')}) found`;
  });
  const { counts, add } = newTally();
  if (searches.length === 0) return counts;
  for (const { sums } of await db.query<{ sums: Counts }>(join(searches, ' union all ')))
    for (const [name, sum] of Object.entries(sums)) add(name, sum);
  return counts;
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
