// What a scrub is owed for. It is noted in the transaction that deletes, so a crash can't lose it.
import { createHash } from 'node:crypto';
import type { ErasureSelectorKind } from '@kindgi/sdk/types';
import { dataMap } from '../data-map/index.ts';
import { personalColumns, type Store } from '../data-map/store.ts';
import type { Database, Queryable } from '../db/database.ts';
import { sql } from '../db/sql.ts';

/** A debt like a table's: the write-ahead log still has what the rewritten tables held. */
export const LOG = 'pg_wal';
export const UNSCRUBBED = sql`status = 'completed' and scrubbed_at is null`;

const personalStores = dataMap.filter((store) => personalColumns(store).length > 0);

/** By name, which changes with the definition. */
function triggersOf(store: Store): [name: string, definition: string][] {
  const columns = personalColumns(store);
  const blanked = columns.map((column) => `old.${column} is not null and new.${column} is null`);
  return [
    `after delete on ${store.table} for each statement`,
    `after update of ${columns.join()} on ${store.table} for each row when (${blanked.join(' or ')})`,
  ].map((event) => [`owe_scrub_${createHash('sha256').update(event).digest('hex').slice(0, 12)}`, event]);
}

/** Gives each table of words or identity its triggers, so that no code which deletes can forget the scrub. */
export const watchDeletes = (database: Database): Promise<void> =>
  database.transaction(async (db) => {
    await db.script(`select pg_advisory_xact_lock(hashtext('kindgi migrations'))`);
    const wanted = new Map(personalStores.flatMap(triggersOf));
    const existing = await db.query<{ name: string; table: string }>(
      sql`select tgname as name, tgrelid::regclass::text as table from pg_trigger where tgfoid = 'owe_scrub'::regproc`,
    );
    const drops = existing.flatMap(({ name, table }) =>
      wanted.delete(name) ? [] : `drop trigger ${name} on ${table}`,
    );
    const creates = [...wanted].map(
      ([name, event]) => `create trigger ${name} ${event} execute function owe_scrub()`,
    );
    if (drops.length + creates.length > 0) await db.script([...drops, ...creates].join(';'));
  });

/** Every table that such an erasure searches, even in vain: a write that was rolled back leaves its bytes too. */
const searchedFor = (kind: ErasureSelectorKind): string[] =>
  personalStores
    .filter(
      ({ erasure, ties }) => kind !== 'fact' || erasure === 'last' || ties?.some(({ by }) => by === 'fact'),
    )
    .map(({ table }) => table);

export async function isOwed(db: Queryable): Promise<boolean> {
  const { owed } = await db.one<{ owed: boolean }>(
    sql`select exists (select from scrub_debts) or exists (select from erasures where ${UNSCRUBBED}) as owed`,
  );
  return owed;
}

/** Takes on every debt and unscrubbed erasure, and returns the tables to rewrite. Later deletes note new debts. */
export const takeOnDebts = (database: Database, scrubId: string): Promise<string[]> =>
  database.transaction(async (db) => {
    const kinds = await db.query<{ kind: ErasureSelectorKind }>(sql`
      with taken as (
        update erasures e set scrub_id = ${scrubId}
        from (select tenant_id, id, scrub_id from erasures where ${UNSCRUBBED}) before
        where (e.tenant_id, e.id) = (before.tenant_id, before.id) returning selector_kind, before.scrub_id is null as is_new)
      select distinct selector_kind as kind from taken where is_new`);
    const debts = await db.query<{ table: string }>(sql`
      with earlier as (delete from scrub_debts returning table_name)
      insert into scrub_debts (table_name, scrub_id) select table_name, ${scrubId} from (
        select table_name from earlier union select unnest(${[LOG, ...kinds.flatMap(({ kind }) => searchedFor(kind))]}::text[])) owed
      returning table_name as table`);
    const owed = new Set(debts.map(({ table }) => table));
    return personalStores.map(({ table }) => table).filter((table) => owed.has(table));
  });

export const payDebt = (db: Queryable, scrubId: string, table: string): Promise<unknown> =>
  db.query(sql`delete from scrub_debts where table_name = ${table} and scrub_id = ${scrubId}`);
