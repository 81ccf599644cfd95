// The SQL that clears stores, made from the data map.
import { anyOf, clearedBy, matches, type Reach, reachedRows } from '../data-map/reach.ts';
import { countsOf, personalColumns, type Store } from '../data-map/store.ts';
import { empty, join, raw, type Sql, sql, when } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { addCounts, type Step } from './record.ts';

/** Keeps a transaction short however much hangs on one run or conversation. */
const ROWS_PER_PASS = 20_000;
export const ONE_PASS = raw(`limit ${ROWS_PER_PASS}`);
const MANY_IDS = 200;

/** One condition per tie, for the reached rows that are not held. */
export function rowsToClear({ services }: Context, store: Store, reach: Reach): Sql[] {
  const held = store.held?.(services.settings);
  // An index scan first sorts its array of ids. With many, it pays to ask whether the tenant uses the store at all.
  const used = when(
    !store.anchor && reach.ids.run.length + reach.ids.fact.length > MANY_IDS,
    sql`and exists (select from ${raw(store.table)} where tenant_id = ${reach.tenantId})`,
  );
  return reachedRows(store, reach).map(
    (condition) => sql`${condition} ${when(held, sql`and not (${held})`)} ${used}`,
  );
}

function blanking(store: Store, reach: Reach, now: Date): Sql {
  const matching = (wanted: (tie: NonNullable<Store['ties']>[number]) => boolean): Sql =>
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

function clearing(step: Step, store: Store, conditions: Sql[], reach: Reach): Sql {
  const table = raw(store.table);
  const chosen = conditions.map(
    (condition) => sql`(select ctid from ${table} where ${condition} ${ONE_PASS})`,
  );
  // Anchors come in bounded batches, and are taken by key: a ctid would miss a row that a writer has just changed.
  const where =
    store.anchor || store.sparse ? anyOf(conditions) : sql`ctid = any(array(${join(chosen, ' union all ')}))`;
  const change =
    store.erasure === 'delete'
      ? sql`delete from ${table}`
      : sql`update ${table} set ${blanking(store, reach, step.now)}`;
  const counted = Object.entries(countsOf(store)).map(([name, amount]) => `, ${amount} as ${name}`);
  return sql`${raw(`cleared_${store.table}`)} as (${change} where ${where} returning 1${raw(counted.join(''))})`;
}

/** One pass over these stores, in one statement. Returns the tables that it had to stop short in. */
export async function clearStores(step: Step, stores: Store[], reach: Reach): Promise<string[]> {
  const work = stores
    .map((store) => ({ store, conditions: rowsToClear(step, store, reach) }))
    .filter(({ conditions }) => conditions.length > 0);
  if (work.length === 0) return [];
  const totals = work.map(({ store }) => {
    const sums = Object.keys(countsOf(store)).map((name) => `'${name}', coalesce(sum(${name}), 0)`);
    return `select '${store.table}' as table, count(*) as rows, json_build_object(${sums.join()}) as counts from cleared_${store.table}`;
  });
  const results = await step.db.query<{ table: string; rows: number; counts: Record<string, number> }>(sql`
    with ${join(work.map(({ store, conditions }) => clearing(step, store, conditions, reach)))} ${raw(totals.join(' union all '))}`);
  for (const { counts } of results) addCounts(step, counts);
  return results.filter(({ rows }) => rows >= ROWS_PER_PASS).map(({ table }) => table);
}

export async function countHeld(step: Step, stores: Store[], reach: Reach): Promise<void> {
  for (const store of stores) {
    const held = store.held?.(step.services.settings);
    const conditions = reachedRows(store, reach);
    if (!held || conditions.length === 0) continue;
    // A held row is never cleared, so one that names the participant would be found again in the last batch.
    const later = reach.last
      ? []
      : (store.ties ?? []).flatMap((tie) => (tie.by === 'participant' && matches(tie, reach)) || []);
    const notLater = later.length > 0 ? sql`and ${anyOf(later)} is not true` : empty;
    const searches = conditions.map(
      (condition) => sql`select ctid from ${raw(store.table)} where ${condition} and (${held}) ${notLater}`,
    );
    const { count } = await step.db.one<{ count: number }>(
      sql`select count(*) from (${join(searches, ' union ')}) held`,
    );
    if (count > 0) addCounts(step, { [`${store.table}_held`]: count });
  }
}
