import { readdirSync, readFileSync } from 'node:fs';
import { MIGRATIONS } from '../assets.ts';
import type { Database } from './database.ts';
import { sql } from './sql.ts';

const OLDEST_POSTGRES = 150_000;
const INSUFFICIENT_PRIVILEGE = '42501';

/** Applies the missing migrations in one transaction. A replica that starts at the same time waits. */
export function migrate(database: Database): Promise<void> {
  const known = readdirSync(MIGRATIONS)
    .filter((name) => name.endsWith('.sql'))
    .sort();
  const migrated = database.transaction(async (tx) => {
    const server = await tx.one<{ version: number; encoding: string; hasVector: boolean }>(sql`
      select current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding,
        exists (select from pg_available_extensions where name = 'vector') as "hasVector"`);
    if (server.version < OLDEST_POSTGRES || server.encoding !== 'UTF8' || !server.hasVector) {
      throw new Error(
        'KINDGI_DATABASE_URL must name a UTF8 database on PostgreSQL 15 or later, with pgvector installed.',
      );
    }
    await tx.script(`
      select pg_advisory_xact_lock(hashtext('kindgi migrations'));
      create table if not exists schema_migrations (name text primary key)`);
    const applied = (await tx.query<{ name: string }>(sql`select name from schema_migrations`)).map(
      ({ name }) => name,
    );
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown)
      throw new Error(
        `The database is newer than this program (it has migration ${unknown}). Upgrade kindgi.`,
      );
    for (const name of known.filter((name) => !applied.includes(name))) {
      await tx.script(readFileSync(new URL(name, MIGRATIONS), 'utf8'));
      await tx.query(sql`insert into schema_migrations values (${name})`);
    }
  });
  return migrated.catch((cause) => {
    if (cause.code !== INSUFFICIENT_PRIVILEGE) throw cause;
    const remedy =
      'It must be able to create tables, and a superuser must first run `create extension vector` in the database.';
    throw new Error(`KINDGI_DATABASE_URL's user lacks a right (${cause.message}). ${remedy}`, { cause });
  });
}
