// The conditions that lead an access export to each reached row once.
import { clearedStores } from '../data-map/index.ts';
import { anyOf, type Reach, reachedRows } from '../data-map/reach.ts';
import type { Store, Tie } from '../data-map/store.ts';
import { join, raw, type Sql, sql } from '../db/sql.ts';
import { reading, type Scope, type Survey } from './survey.ts';
import type { Withholding } from './withhold.ts';

const IDS_PER_SEARCH = 500;

/** Most stores hold nothing of a given person, and one statement rules them all out. */
export async function storesWithRows({ db }: Scope, reach: Reach): Promise<Store[]> {
  const looks = clearedStores.map((store) =>
    anyOf(
      reachedRows(store, reach).map(
        (condition) => sql`exists (select from ${raw(store.table)} where ${condition})`,
      ),
    ),
  );
  const { found } = await db.one<{ found: boolean[] }>(sql`select array[${join(looks)}] as found`);
  return clearedStores.filter((_, place) => found[place]);
}

function* inBatches(store: Store, tie: Tie, reach: Reach): Generator<Sql> {
  const byTie = { ...store, ties: [tie] };
  if (tie.by === 'participant') return yield* reachedRows(byTie, reach);
  const ids = reach.ids[tie.by];
  for (let start = 0; start < ids.length; start += IDS_PER_SEARCH) {
    const some = { ...reach.ids, [tie.by]: ids.slice(start, start + IDS_PER_SEARCH) };
    yield* reachedRows(byTie, { ...reach, ids: some });
  }
}

/** True of the rows of a batch that this tie leads to. It names only the records that those rows hang on. */
async function alsoReached(
  scope: Scope,
  store: Store,
  tie: Tie,
  { reach, reached }: Survey & Withholding,
  batch: Sql,
): Promise<Sql[]> {
  const byTie = { ...store, ties: [tie] };
  if (tie.by === 'participant') return reachedRows(byTie, reach);
  const anchors = await reading(scope, ({ db }) =>
    db.query<{ id: string }>(sql`
      select distinct id from (select ${raw(tie.column)} as id from ${raw(store.table)} where ${batch} offset 0) found`),
  );
  const ids = anchors.map(({ id }) => id).filter((id) => reached.has(id));
  return reachedRows(byTie, { ...reach, ids: { ...reach.ids, [tie.by]: ids } });
}

/** The rows that the tie leads to and no earlier tie of the store does, a few ids at a time. */
export async function* searchesBy(
  scope: Scope,
  store: Store,
  tie: Tie,
  plan: Survey & Withholding,
): AsyncGenerator<Sql> {
  const earlier = store.ties?.slice(0, store.ties.indexOf(tie)) ?? [];
  for (const batch of inBatches(store, tie, plan.reach)) {
    const given: Sql[] = [];
    for (const each of earlier) given.push(...(await alsoReached(scope, store, each, plan, batch)));
    yield sql`${batch} and ${anyOf(given)} is not true`;
  }
}
