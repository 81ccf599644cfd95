// Statements that serve many callers at once. A round trip and an executor's start cost more than a row does.
import type { Queryable, Transaction } from './database.ts';
import { json, raw, type Sql, sql } from './sql.ts';

/**
 * SQL for any number of one tenant's items. A row that it returns goes to the caller of the item at the row's
 * `place`, counted from 1, or with no `place` to every caller.
 */
export interface SetStatement<Item> {
  (tenantId: string, items: Item[]): Sql;
  /** It reads nothing, so it may go ahead of its branch's other waiting statements. */
  readsNothing?: true;
}

/** A `with` query named `given`: the items as rows of these columns, each with its `place`. */
export const given = (items: object[], columns: string): Sql => sql`
  given as (
    select ordinality as place, * from rows from (json_to_recordset(${json(items)}) as (${raw(columns)})) with ordinality)`;

/**
 * Joins a table to `given` by its id. The second test holds the planner to the index even when it takes the table
 * for empty, as it does on a new database.
 */
export const isGiven = (column: string): Sql =>
  raw(`${column} = given.id and ${column} = any(array(select id from given))`);

/** A function that runs the statement for its items, together with those of the transaction's other branches. */
export const setQuery =
  <Item, Row>(statement: SetStatement<Item>) =>
  ({ db, tenantId }: { db: Queryable; tenantId: string }, items: Item[]): Promise<Row[]> =>
    db.merge(statement, tenantId, items);

/** The same without waiting. If the statement fails, the transaction does. */
export const setWrite =
  <Item>(statement: SetStatement<Item>) =>
  ({ db, tenantId }: { db: Transaction; tenantId: string }, items: Item[]): void =>
    void db.merge(statement, tenantId, items).catch(() => {});

/** `setWrite` for an insert that reads nothing. */
export const setInsert = <Item>(statement: SetStatement<Item>): ReturnType<typeof setWrite<Item>> =>
  setWrite(Object.assign(statement, { readsNothing: true as const }));

/** The items' ids as one array, in SQL. A lone item's array is kept, since it has been encoded already. */
export const allIds = (lists: string[][]): Sql =>
  sql`${lists.length === 1 ? lists[0] : lists.flat()}::uuid[]`;

/** For each list, where its ids are in `allIds`: the columns `first` and `last` of its item. */
export function spansOf(lists: string[][]): { first: number; last: number }[] {
  let last = 0;
  return lists.map(({ length }) => {
    last += length;
    return { first: last - length + 1, last };
  });
}
