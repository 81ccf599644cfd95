// The SQL that clears stores, made from the data map.
import { clearedStores } from '../data-map/index.ts';
import { anyOf, clearedBy, matches, type Reach, type Search, searchesOf } from '../data-map/reach.ts';
import { countsOf, personalColumns, type Store, type Tie } from '../data-map/store.ts';
import { join, raw, type Sql, sql, when } from '../db/sql.ts';
import { addCounts, type Step } from './record.ts';
import { MANY_IDS, type Pass, passQuery } from './together.ts';

/** Keeps a transaction short however much hangs on one run or conversation. */
const ROWS_PER_PASS = 20_000;
export const ONE_PASS = raw(`limit ${ROWS_PER_PASS}`);

/** The store's reached rows that are not held. */
export function rowsToClear({ reach, settings }: Pass, store: Store): Search[] {
  const held = store.held?.(settings);
  // An index scan first sorts its array of ids. With many, it pays to ask whether the tenant uses the store at all.
  const used = when(
    !store.anchor && reach.ids.run.length + reach.ids.fact.length > MANY_IDS,
    sql`and exists (select from ${raw(store.table)} where tenant_id = ${reach.tenantId})`,
  );
  return searchesOf(store, reach).map(({ tie, where }) => ({
    tie,
    where: sql`${where} ${when(held, sql`and not (${held})`)} ${used}`,
  }));
}

function blanking({ reach, now }: Pass, store: Store): Sql {
  const matching = (wanted: (tie: Tie) => boolean): Sql =>
    anyOf((store.ties ?? []).filter(wanted).flatMap((tie) => matches(tie, reach) ?? []));
  // With one tie, every chosen row matches it, and the ids need not be searched again for each column.
  const set = (column: string, condition: Sql, value: Sql): Sql =>
    sql`${raw(column)} = ${store.ties?.length === 1 ? value : sql`case when ${condition} then ${value} else ${raw(column)} end`}`;
  return join([
    ...personalColumns(store).map((column) =>
      set(
        column,
        matching((tie) => clearedBy(store, tie).includes(column)),
        sql`null`,
      ),
    ),
    ...Object.entries(store.marks?.(now) ?? {}).map(([column, value]) =>
      set(
        column,
        matching((tie) => tie.by !== 'participant'),
        value,
      ),
    ),
  ]);
}

/** The end of a statement that changes the rows of these searches, up to where it returns whose each was. */
function choosing({ placeOf }: Pass, store: Store, searches: Search[]): Sql {
  const table = raw(store.table);
  // Anchors come in bounded batches, and are taken by key: a ctid would miss a row that a writer has just changed.
  const [only] = searches;
  if (only && (store.anchor || store.sparse))
    return sql`where ${only.where} returning ${placeOf?.(only.tie) ?? raw('1')} as place`;
  const chosen = join(
    searches.map(
      ({ tie, where }) =>
        sql`(select ctid as row ${when(placeOf, sql`, ${placeOf?.(tie)} as place`)} from ${table} where ${where} ${ONE_PASS})`,
    ),
    ' union all ',
  );
  if (!placeOf) return sql`where ctid = any(array(${chosen})) returning 1 as place`;
  return sql`${raw(store.erasure === 'delete' ? 'using' : 'from')} (${chosen}) chosen where ${table}.ctid = row returning place`;
}

function clearing(pass: Pass, store: Store, searches: Search[]): Sql {
  const table = raw(store.table);
  const change =
    store.erasure === 'delete'
      ? sql`delete from ${table}`
      : sql`update ${table} set ${blanking(pass, store)}`;
  const counted = Object.entries(countsOf(store)).map(([name, amount]) => `, ${amount} as ${name}`);
  return sql`${raw(`cleared_${store.table}`)} as (${change} ${choosing(pass, store, searches)} ${raw(counted.join(''))})`;
}

function totalling({ placeOf }: Pass, store: Store): string {
  const sums = Object.keys(countsOf(store)).map((name) => `'${name}', sum(${name})`);
  const totals = `count(*) as rows, json_build_object(${sums.join()}) as counts from cleared_${store.table}`;
  return placeOf ? `select place, ${totals} group by place` : `select ${totals} having count(*) > 0`;
}

/** A function that makes one pass over these stores, in one statement. It gives true if it had to stop short. */
function clearer(stores: Store[]): (step: Step, reach: Reach, together?: boolean) => Promise<boolean> {
  const clear = passQuery<{ rows: number; counts: Record<string, number> }>((pass) => {
    const work = stores
      .map((store) => ({ store, searches: rowsToClear(pass, store) }))
      .filter(({ searches }) => searches.length > 0);
    if (work.length === 0) return undefined;
    return sql`
      with ${pass.owners}, ${join(work.map(({ store, searches }) => clearing(pass, store, searches)))}
      ${raw(work.map(({ store }) => totalling(pass, store)).join(' union all '))}`;
  });
  return async (step, reach, together) => {
    const results = await clear(step, reach, together);
    for (const { counts } of results) addCounts(step, counts);
    return results.some(({ rows }) => rows >= ROWS_PER_PASS);
  };
}

// In the order that writers lock them, so that the two seldom deadlock.
export const clearAnchors = clearer(
  ['fact', 'run', 'conversation'].flatMap((kind) => clearedStores.filter(({ anchor }) => anchor === kind)),
);

export const clearDependants = clearer(clearedStores.filter(({ anchor }) => !anchor));
