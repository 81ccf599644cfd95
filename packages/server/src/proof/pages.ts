// Reading a store's reached rows in pages of bounded size.
import { personalColumns, type Store, type Tie } from '../data-map/store.ts';
import { empty, join, raw, type Sql, sql, when } from '../db/sql.ts';
import { reading, type Scope } from './survey.ts';
import { amountsOf } from './tally.ts';

export const PAGE_BYTES = 1024 * 1024;
const MOST_ROWS = 1000;
const FIRST_ROWS = 32;

export interface Row {
  /** The whole row as JSON text, which keeps every digit of a number. */
  record: string;
  /** Of the page, up to the end of this row. */
  bytes: number;
  /** The value of each tie's column, by the tie's place. */
  [tie: `tie${number}`]: string | undefined;
  /** What it adds to each count of `amountsOf`, by the count's place. */
  [amount: `amount${number}`]: number;
}

export interface Table extends Store {
  /** The columns of its primary key, but the tenant. */
  key: string[];
}

export async function withKeys({ db }: Scope, stores: Store[]): Promise<Table[]> {
  const found = await db.query<{ key: string[] }>(sql`
    select (
      select json_agg(attname order by place) from pg_index, unnest(indkey) with ordinality as k (number, place), pg_attribute
      where indrelid = name::regclass and indisprimary and attrelid = indrelid and attnum = k.number and attname <> 'tenant_id') as key
    from unnest(${stores.map(({ table }) => table)}::text[]) with ordinality as store (name, position) order by position`);
  return stores.map((store, place) => ({ ...store, key: found[place]?.key ?? [] }));
}

export function keyOf({ key }: Table, { record }: Row): Record<string, string | number> {
  const values = JSON.parse(record);
  return Object.fromEntries(key.map((column) => [column, values[column]]));
}

/**
 * The rows that the tie leads to, by each condition in turn. A page is a query of its own, so no connection is held
 * while the reader takes its time. A page ends with the row that takes it past `PAGE_BYTES`.
 */
export async function* pagesOf(
  scope: Scope,
  store: Table,
  tie: Tie,
  conditions: AsyncIterable<Sql>,
): AsyncGenerator<Row[]> {
  const { table, key, kept, ties = [] } = store;
  const order = raw(key.join());
  const columns = raw([...kept.filter((name) => name !== 'tenant_id'), ...personalColumns(store)].join());
  const amounts = amountsOf(store, scope.services.settings);
  const names = raw(
    [...ties.map((_, place) => `tie${place}`), ...amounts.map((_, place) => `amount${place}`)].join(),
  );
  const details = join([...ties.map(({ column }) => raw(column)), ...amounts.map(([, amount]) => amount)]);
  // Unless the key leads with the tie, the planner would walk the tenant's rows in the key's order.
  const fence = when(key[0] !== tie.column, sql`offset 0`);
  // It follows the rows' size, so that the database does not measure many more rows than fit.
  let limit = FIRST_ROWS;
  for await (const condition of conditions) {
    for (let last: Row | undefined, more = true; more; ) {
      const after = last ? sql`and (${order}) > (${join(Object.values(keyOf(store, last)))})` : empty;
      // The last OFFSET 0 has each row turned into JSON once, and not again to be measured.
      const statement = sql`
        select record, bytes, ${names} from (
          select *, sum(octet_length(record)) over (order by ${order} rows unbounded preceding) as bytes from (
            select ${order}, row_to_json(r)::text, ${details} from (
              select ${columns} from (select * from ${raw(table)} where ${condition} ${after} ${fence}) found
              order by ${order} limit ${limit}) r offset 0) written (${order}, record, ${names})) measured
        where bytes - octet_length(record) < ${PAGE_BYTES} order by ${order}`;
      const rows = await reading(scope, ({ db }) => db.query<Row>(statement));
      last = rows.at(-1);
      more = rows.length === limit || (last?.bytes ?? 0) >= PAGE_BYTES;
      if (more) limit = Math.min(MOST_ROWS, rows.length * 2);
      if (last) yield rows;
    }
  }
}
