// Finding what the database and the ledger lack of each other, at the cost of what is new since the last look.
import { join } from 'node:path';
import type { Database, Queryable } from '../db/database.ts';
import { json, sql } from '../db/sql.ts';
import { tenantKey } from '../erasure/ledger-key.ts';
import { type Entry, readEntries, UNLEDGERED } from './entries.ts';
import { type Append, type LedgerFile, listFiles, readFrom } from './files.ts';

const ENTRIES_PER_COPY = 5000;

export interface Comparison {
  /** Entries that the database has lost, or has only the start of. */
  missing: Entry[];
  damagedFiles: string[];
  /** The database has read more of these than the folder now holds. */
  lostFiles: string[];
}

/** Notes on each erasure what the ledger has of it, and returns the entries that the database lacks. */
async function tickOff(db: Queryable, entries: Entry[]): Promise<Entry[]> {
  const rows = entries.map(({ tenantId, id, completedAt }, place) => ({
    tenantId,
    id,
    place,
    stage: completedAt ? 2 : 1,
  }));
  // A row that a worker holds is left unticked. Its entry is then written once more, which does no harm.
  const missing = await db.query<{ place: number }>(sql`
    with entry as (
      select * from json_to_recordset(${json(rows)}) as entry ("tenantId" text, id uuid, place int, stage int)),
    known as (
      select t.id as tenant_id, entry.id, place, stage, coalesce((
        select 1 + (completed_at is not null)::int from erasures e where e.tenant_id = t.id and e.id = entry.id), 0) as stored
      from entry join tenants t on t.id::text = entry."tenantId"),
    ticked as (
      update erasures e set ledger_stage = free.stage
      from (
        select k.* from (select tenant_id, id, max(stage) as stage from known where stage <= stored group by 1, 2) k,
        lateral (
          select from erasures where tenant_id = k.tenant_id and id = k.id and ledger_stage < k.stage for update skip locked) locked) free
      where e.tenant_id = free.tenant_id and e.id = free.id)
    select place from known where stage > stored`);
  return missing.map(({ place }) => entries[place] as Entry);
}

/**
 * Reads each file from its bookmark. The bookmarks move only when nothing was missing, and in the transaction that
 * found it so: whichever backup is restored, its bookmarks are true of it. `forget` is for a folder that has lost
 * files: all is then read again, and what is not there counts as unledgered.
 */
export const compare = (
  database: Database,
  folder: string,
  check: (files: LedgerFile[]) => void,
  forget: boolean,
): Promise<Comparison> =>
  database.transaction(async (db) => {
    await db.script(`select pg_advisory_xact_lock(hashtext('kindgi ledger'))`);
    const rows = await db.query<{ file: string; bytes: number }>(
      sql`select file, bytes from ledger_bookmarks`,
    );
    const bookmarks = new Map(rows.map(({ file, bytes }) => [file, bytes]));
    const files = await listFiles(folder);
    check(files);
    const sizes = new Map(files.map(({ name, bytes }) => [name, bytes]));
    const lostFiles = rows
      .filter(({ file, bytes }) => (sizes.get(file) ?? -1) < bytes)
      .map(({ file }) => file);
    if (forget && lostFiles.length > 0) {
      await db.script(
        'delete from ledger_bookmarks; update erasures set ledger_stage = 0 where ledger_stage > 0',
      );
      bookmarks.clear();
    }

    const result: Comparison = { missing: [], damagedFiles: [], lostFiles };
    const moved = new Map<string, number>();
    for (const { name, bytes } of files) {
      const start = bookmarks.get(name) ?? 0;
      if (bytes <= start) continue;
      for await (const { entries, damaged, end } of readFrom(join(folder, name), start)) {
        if (entries.length > 0) result.missing.push(...(await tickOff(db, entries)));
        if (damaged > 0) result.damagedFiles.push(name);
        if (end > start) moved.set(name, end);
      }
    }
    if (result.missing.length === 0 && moved.size > 0) {
      db.send(sql`
        insert into ledger_bookmarks select * from unnest(${[...moved.keys()]}::text[], ${[...moved.values()]}::bigint[])
        on conflict (file) do update set bytes = excluded.bytes`);
    }
    return result;
  });

/** Appends what only the database has. An erasure made under another key, or none, could not be replayed from there. */
export async function copyToLedger(database: Database, ledgerKey: Buffer, append: Append): Promise<number> {
  const groups = await database.query<{ tenantId: string; keyId: string }>(
    sql`select distinct key_id as "keyId", tenant_id as "tenantId" from erasures where ${UNLEDGERED} and key_id is not null`,
  );
  let copied = 0;
  for (const { tenantId, keyId } of groups) {
    if (keyId !== tenantKey(ledgerKey, tenantId).keyId) continue;
    let page: Entry[] = [];
    do {
      page = await readEntries(
        database,
        sql`${UNLEDGERED} and key_id = ${keyId} and tenant_id = ${tenantId}
          and id > ${page.at(-1)?.id ?? '00000000-0000-0000-0000-000000000000'} order by id limit ${ENTRIES_PER_COPY}`,
      );
      await append(page);
      copied += page.length;
    } while (page.length === ENTRIES_PER_COPY);
  }
  return copied;
}
