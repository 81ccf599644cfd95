// Reading a store's reached rows in pages of bounded size.
import { isDeepStrictEqual } from 'node:util';
import { personalColumns, type Store, type Tie } from '../data-map/store.ts';
import { empty, join, json, raw, type Sql, sql } from '../db/sql.ts';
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

type Key = Record<string, string | number>;

export function keyOf({ key }: Table, { record }: Row): Key {
  const values = JSON.parse(record);
  return Object.fromEntries(key.map((column) => [column, values[column]]));
}

/** Goes through a condition's rows in the order of their key. */
interface Walk {
  /** SQL for rows that have not been read, with the next `limit` among them. */
  ahead(limit: number): Sql;
  /** Moves past the page that was read with this limit. False if no row is left. */
  pass(page: Row[], limit: number): boolean;
}

const isFull = (page: Row[]): boolean => (page.at(-1)?.bytes ?? 0) >= PAGE_BYTES;

/** For a key that leads with the tie, so that its index gives the rows in order. */
function alongIndex(store: Table, condition: Sql): Walk {
  let after = empty;
  return {
    ahead: () => sql`select * from ${raw(store.table)} where ${condition} ${after}`,
    pass(page, limit) {
      const last = page.at(-1);
      if (last) after = sql`and (${raw(store.key.join())}) > (${join(Object.values(keyOf(store, last)))})`;
      return page.length === limit || isFull(page);
    },
  };
}

/** For any other key. The keys are sorted once, or each page would sort all the rows that are left. */
async function alongKeys(scope: Scope, store: Table, condition: Sql): Promise<Walk> {
  const table = raw(store.table);
  const key = raw(store.key.join());
  const { keys = [] } = await reading(scope, ({ db }) =>
    db.one<{ keys?: Key[] }>(sql`
      select json_agg(found order by ${key}) as keys from (select ${key} from ${table} where ${condition} offset 0) found`),
  );
  return {
    ahead: (limit) => sql`
      select * from (
        select stored.* from json_populate_recordset(null::${table}, ${json(keys.slice(0, limit))}) wanted, lateral (
          select * from ${table} where tenant_id = ${scope.tenantId}
            and (${key}) = (${raw(store.key.map((column) => `wanted.${column}`).join())}) offset 0) stored) chosen
      where ${condition}`,
    pass(page, limit) {
      const cutAt = isFull(page) && keyOf(store, page.at(-1) as Row);
      keys.splice(0, cutAt ? keys.findIndex((some) => isDeepStrictEqual(some, cutAt)) + 1 : limit);
      return keys.length > 0;
    },
  };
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
  const { key, kept, ties = [] } = store;
  const order = raw(key.join());
  const columns = raw([...kept.filter((name) => name !== 'tenant_id'), ...personalColumns(store)].join());
  const amounts = amountsOf(store, scope.services.settings);
  const names = raw(
    [...ties.map((_, place) => `tie${place}`), ...amounts.map((_, place) => `amount${place}`)].join(),
  );
  const details = join([...ties.map(({ column }) => raw(column)), ...amounts.map(([, amount]) => amount)]);
  // It follows the rows' size, so that the database does not measure many more rows than fit.
  let limit = FIRST_ROWS;
  for await (const condition of conditions) {
    const walk =
      key[0] === tie.column ? alongIndex(store, condition) : await alongKeys(scope, store, condition);
    for (let more = true; more; ) {
      // The last OFFSET 0 has each row turned into JSON once, and not again to be measured.
      const statement = sql`
        select record, bytes, ${names} from (
          select *, sum(octet_length(record)) over (order by ${order} rows unbounded preceding) as bytes from (
            select ${order}, row_to_json(r)::text, ${details} from (
              select ${columns} from (${walk.ahead(limit)}) found
              order by ${order} limit ${limit}) r offset 0) written (${order}, record, ${names})) measured
        where bytes - octet_length(record) < ${PAGE_BYTES} order by ${order}`;
      const rows = await reading(scope, ({ db }) => db.query<Row>(statement));
      more = walk.pass(rows, limit);
      if (more && rows.length > 0) limit = Math.min(MOST_ROWS, rows.length * 2);
      if (rows.length > 0) yield rows;
    }
  }
}
