// The statement that clears one search's rows, made from the data map.
import { anyOf, clearedBy, matches, type Search } from '../data-map/reach.ts';
import { countsOf, personalColumns, type Store, type Tie } from '../data-map/store.ts';
import { limitOf } from '../db/limit.ts';
import { join, raw, type Sql, sql } from '../db/sql.ts';
import { countFor, type Pass } from './pass.ts';

const FEWEST_ROWS_PER_PASS = 20_000;

/**
 * Keeps a transaction short however much hangs on one run or conversation. A large tree is read again by each
 * transaction, so the limit grows with it, or the time would grow by its square. Each limit is a statement of its own.
 */
const rowsPerPass = ({ reach: { ids } }: Pass): number =>
  FEWEST_ROWS_PER_PASS * 2 ** Math.max(0, Math.ceil(Math.log2((2 * ids.run.length) / FEWEST_ROWS_PER_PASS)));

/** With the sum of each of the store's counts, under its name. */
type Total = { place?: number; rows: number } & Record<string, number>;

/** It heeds all of the store's ties, so that a row which two lead to is cleared and counted once. */
function blanking({ reach, context: { now } }: Pass, store: Store): Sql {
  const matching = (wanted: (tie: Tie) => boolean): Sql =>
    anyOf((store.ties ?? []).filter(wanted).flatMap((tie) => matches(tie, reach) ?? []));
  // With one tie, every chosen row matches it, and the ids need not be searched again for each column.
  const set = (column: string, value: Sql, wanted: (tie: Tie) => boolean): Sql =>
    sql`${raw(column)} = ${store.ties?.length === 1 ? value : sql`case when ${matching(wanted)} then ${value} else ${raw(column)} end`}`;
  return join([
    ...personalColumns(store).map((column) =>
      set(column, sql`null`, (tie) => clearedBy(store, tie).includes(column)),
    ),
    ...Object.entries(store.marks?.(now) ?? {}).map(([column, value]) =>
      set(column, value, (tie) => tie.by !== 'participant'),
    ),
  ]);
}

/** The part of a statement that picks the search's rows, and SQL for the place that each is counted for. */
function choosing(pass: Pass, { store, tie, where }: Search): [rows: Sql, place: Sql] {
  const { placeOf } = pass;
  const place = placeOf?.(tie) ?? raw('1');
  // Anchors come in bounded batches, and are taken by key: a ctid would miss a row that a writer has just changed.
  if (store.anchor || store.sparse) return [sql`where ${where}`, place];
  const some = sql`from ${raw(store.table)} where ${where} ${limitOf(rowsPerPass(pass))}`;
  if (!placeOf || tie.by !== 'participant') return [sql`where ctid = any(array(select ctid ${some}))`, place];
  // RETURNING gives the row as it has become, without its participant.
  const joining = raw(store.erasure === 'delete' ? 'using' : 'from');
  return [
    sql`${joining} (select ctid as row, ${place} as place ${some}) chosen where ctid = row`,
    sql`place`,
  ];
}

async function totalsOf(pass: Pass, search: Search): Promise<Total[]> {
  const { store } = search;
  const { db } = pass.context;
  const table = raw(store.table);
  const [rows, place] = choosing(pass, search);
  const change =
    store.erasure === 'delete'
      ? sql`delete from ${table} ${rows}`
      : sql`update ${table} set ${blanking(pass, store)} ${rows}`;
  const counts = Object.entries(countsOf(store));
  // RETURNING reads each deleted row again, so it is left out where the number of rows says all.
  if (!pass.placeOf && counts.every(([, amount]) => amount === '1')) {
    const changed = await db.change(change);
    return [{ rows: changed, ...Object.fromEntries(counts.map(([name]) => [name, changed])) }];
  }
  const amounts = raw(counts.map(([name, amount]) => `, ${amount} as ${name}`).join(''));
  const sums = raw(counts.map(([name]) => `, sum(${name})::bigint as ${name}`).join(''));
  return db.query(sql`
    with cleared as (${change} returning ${place} as place ${amounts})
    select count(*) as rows ${sums}
    ${pass.placeOf ? sql`, place from cleared group by place` : sql`from cleared having count(*) > 0`}`);
}

/** Clears the rows that a search finds, and counts them. True if it had to stop short. */
export async function clearRows(pass: Pass, search: Search): Promise<boolean> {
  const totals = await totalsOf(pass, search);
  for (const { place = 1, rows: _, ...counts } of totals) countFor(pass, place, counts);
  return totals.some(({ rows }) => rows >= rowsPerPass(pass));
}
