import type { Queryable } from '../src/db/database.ts';
import { raw, sql } from '../src/db/sql.ts';

/** Every row of every table, from the catalogue and not from the data map, as `table {json}`. */
export async function dump(db: Queryable): Promise<string[]> {
  const tables = await db.query<{ name: string }>(
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  const rows = await Promise.all(
    tables.map(({ name }) =>
      db.query<{ row: string }>(sql`select ${`${name} `} || to_json(t)::text as row from ${raw(name)} t`),
    ),
  );
  return rows.flat().map(({ row }) => row);
}

/** The rows that hold any of these strings, in any case, as text or as bytes. */
export async function rowsHolding(db: Queryable, ...needles: string[]): Promise<string[]> {
  const forms = needles.flatMap((needle) => [needle.toLowerCase(), Buffer.from(needle).toString('hex')]);
  return (await dump(db)).filter((row) => forms.some((form) => row.toLowerCase().includes(form)));
}
