import type { RunningServer } from '@kindgi/server';

const TABLES = `select oid, relname from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'`;

const SAVE = `
  create schema snapshot;
  do $$ declare t record; begin
    for t in ${TABLES} loop
      execute format('create table snapshot.%I as table public.%1$I', t.relname);
    end loop;
  end $$`;

// The replica role turns foreign keys and triggers off, so the tables can go in any order.
const RESTORE = `
  do $$ declare t record; begin
    set local session_replication_role = replica;
    for t in ${TABLES} loop
      execute format(
        'delete from public.%I; insert into public.%1$I (%2$s) overriding system value select %2$s from snapshot.%1$I',
        t.relname,
        (select string_agg(quote_ident(attname), ', ') from pg_attribute
          where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = ''));
    end loop;
  end $$`;

/** Saves the rows of every table in the catalogue, and gives the function that puts them back. */
export async function snapshot(database: RunningServer['database']): Promise<() => Promise<void>> {
  await database.script(SAVE);
  return () => database.script(RESTORE);
}
