// A batch's ids stay in PostgreSQL's binary form. As strings they took a quarter of a sweep's time.
import { raw, type Sql, sql } from '../db/sql.ts';

/** SQL for a `uuid[]`. */
export type Ids = Sql;

/**
 * SQL for the bytes of a query's one column of ids, for `unpack`. They are sorted here, or every index scan that
 * they go into would sort them again.
 */
export const pack = (query: Sql): Sql => sql`array_send(array(${query} order by 1))`;

export const unpack = (bytes: Buffer): Ids => sql`${bytes}::uuid[]`;

/** A WITH query that holds the ids, and a reference to it, for a statement that uses them many times. */
export const nameIds = (name: string, ids: Ids): [definition: Sql, reference: Ids] => [
  sql`${raw(name)} (ids) as materialized (select ${ids})`,
  raw(`(select ids from ${name})::uuid[]`),
];
