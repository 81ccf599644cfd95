// The statement that clears one search's rows, made from the data map.
import { anyOf, clearedBy, matches, type Search } from '../data-map/reach.ts';
import { countsOf, personalColumns, type Store, type Tie } from '../data-map/store.ts';
import { join, raw, type Sql, sql } from '../db/sql.ts';
import { countFor, type Pass } from './pass.ts';

/** Keeps a transaction short however much hangs on one run or conversation. */
const ROWS_PER_PASS = 20_000;

interface Total {
  place?: number;
  rows: number;
  counts: Record<string, number>;
}

/** It heeds all of the store's ties, so that a row which two lead to is cleared and counted once. */
function blanking({ reach, context: { now } }: Pass, store: Store): Sql {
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

/** The part of a statement that picks the search's rows, up to where it returns whose each was. */
function choosing({ placeOf }: Pass, { store, tie, where }: Search): Sql {
  const place = sql`${placeOf?.(tie) ?? raw('1')} as place`;
  // Anchors come in bounded batches, and are taken by key: a ctid would miss a row that a writer has just changed.
  if (store.anchor || store.sparse) return sql`where ${where} returning ${place}`;
  const some = sql`from ${raw(store.table)} where ${where} limit ${raw(String(ROWS_PER_PASS))}`;
  if (!placeOf || tie.by !== 'participant')
    return sql`where ctid = any(array(select ctid ${some})) returning ${place}`;
  // RETURNING gives the row as it has become, without its participant.
  return sql`
    ${raw(store.erasure === 'delete' ? 'using' : 'from')} (select ctid as row, ${place} ${some}) chosen
    where ctid = row returning place`;
}

/** Clears the rows that a search finds, and counts them. True if it had to stop short. */
export async function clearRows(pass: Pass, search: Search): Promise<boolean> {
  const { store } = search;
  const table = raw(store.table);
  const change =
    store.erasure === 'delete'
      ? sql`delete from ${table}`
      : sql`update ${table} set ${blanking(pass, store)}`;
  const counts = Object.entries(countsOf(store));
  const amounts = raw(counts.map(([name, amount]) => `, ${amount} as ${name}`).join(''));
  const sums = raw(counts.map(([name]) => `'${name}', sum(${name})`).join());
  const totals = await pass.context.db.query<Total>(sql`
    with cleared as (${change} ${choosing(pass, search)} ${amounts})
    select count(*) as rows, json_build_object(${sums}) as counts
    ${pass.placeOf ? sql`, place from cleared group by place` : sql`from cleared having count(*) > 0`}`);
  for (const { place = 1, counts } of totals) countFor(pass, place, counts);
  return totals.some(({ rows }) => rows >= ROWS_PER_PASS);
}
