// Reading a store's reached rows in pages of bounded size.
import { uncleared } from '../data-map/reach.ts';
import { personalColumns, type Store, type Tie } from '../data-map/store.ts';
import { join, raw, type Sql, sql, when } from '../db/sql.ts';
import { reading, type Scope } from './survey.ts';
import { type Counts, countsOfRow } from './tally.ts';

const PAGE_BYTES = 1024 * 1024;
const MOST_ROWS = 1000;
const FIRST_ROWS = 32;

export interface Row {
  /** Its primary key, by column. */
  key: Record<string, string | number>;
  /** The whole row as JSON text, which keeps every digit of a number. */
  record: string;
  /** For each of the store's ties, its column's value. */
  tiedTo: (string | null)[];
  /** For each tie, whether the row has something for it to clear. */
  uncleared: boolean[];
  counts: Counts;
}

async function keyColumns({ db }: Scope, { table }: Store): Promise<string[]> {
  const columns = await db.query<{ name: string }>(sql`
    select attname as name from pg_index, unnest(indkey) with ordinality as k (number, place), pg_attribute
    where indrelid = ${table}::text::regclass and indisprimary and attrelid = indrelid and attnum = k.number and attname <> 'tenant_id'
    order by place`);
  return columns.map(({ name }) => name);
}

const objectOf = (columns: string[]): Sql =>
  raw(`(select row_to_json(o) from (select ${columns.map((column) => `r.${column}`).join()}) o)`);

/**
 * The rows that the tie leads to, by each condition in turn. A page is a query of its own, so no connection is held
 * while the reader takes its time. A page ends with the row that takes it past `PAGE_BYTES`.
 */
export async function* pagesOf(
  scope: Scope,
  store: Store,
  tie: Tie,
  conditions: Iterable<Sql>,
): AsyncGenerator<Row[]> {
  const key = await keyColumns(scope, store);
  const order = raw(key.join());
  const record = objectOf([...store.kept.filter((name) => name !== 'tenant_id'), ...personalColumns(store)]);
  const perTie = (value: (each: Tie) => Sql): Sql =>
    sql`json_build_array(${join((store.ties ?? []).map(value))})`;
  // Unless the key leads with the tie, the planner would walk the tenant's rows in the key's order.
  const fence = when(key[0] !== tie.column, sql`offset 0`);
  // It follows the rows' size, so that the database does not measure many more rows than fit.
  let limit = FIRST_ROWS;
  for (const condition of conditions) {
    for (let last: Row | undefined, more = true; more; ) {
      const afterLast = sql`and (${order}) > (${join(key.map((column) => last?.key[column]))})`;
      const statement = sql`
        select ${objectOf(key)} as key, ${record}::text as record, ${perTie(({ column }) => raw(column))} as "tiedTo",
          ${perTie((each) => uncleared(store, each))} as uncleared,
          ${countsOfRow(store, scope.services.settings)} as counts, candidates
        from (
          select *, count(*) over () as candidates,
            sum(octet_length(${record}::text)) over (order by ${order} rows between unbounded preceding and 1 preceding) as bytes_before
          from (
            select * from (select * from ${raw(store.table)} where ${condition} ${when(last, afterLast)} ${fence}) found
            order by ${order} limit ${limit}) r) r
        where coalesce(bytes_before, 0) < ${PAGE_BYTES} order by ${order}`;
      const rows = await reading(scope, ({ db }) => db.query<Row & { candidates: number }>(statement));
      last = rows.at(-1);
      more = rows.length === limit || rows.length < (rows[0]?.candidates ?? 0);
      if (more) limit = Math.min(MOST_ROWS, rows.length * 2);
      if (last) yield rows;
    }
  }
}
