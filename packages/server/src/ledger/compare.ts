// Finding what the database and the ledger lack of each other, at the cost of what is new since the last look.
import { join } from 'node:path';
import type { Database, Queryable } from '../db/database.ts';
import { json, sql } from '../db/sql.ts';
import { tenantKey } from '../erasure/ledger-key.ts';
import { type Entry, readEntries, UNLEDGERED } from './entries.ts';
import { type Append, type LedgerFile, listFiles } from './files.ts';
import { BEGINNING, type Bookmark, isInPlace, readFrom } from './read.ts';

const ENTRIES_PER_COPY = 5000;

export interface Comparison {
  /** Entries that the database has lost, or has only the start of. */
  missing: Entry[];
  /** Lines past a bookmark, so the database is not known to have what they recorded. With no `line`, the file is empty. */
  damaged: { file: string; line?: number }[];
  /** These no longer hold what the database has read of them. */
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

async function readBookmarks(db: Queryable): Promise<Map<string, Bookmark>> {
  const rows = await db.query<Bookmark & { file: string }>(
    sql`select file, bytes, lines, ending from ledger_bookmarks`,
  );
  return new Map(rows.map(({ file, ...bookmark }) => [file, bookmark]));
}

async function lostAmong(
  folder: string,
  files: LedgerFile[],
  bookmarks: Map<string, Bookmark>,
): Promise<string[]> {
  const sizes = new Map(files.map(({ name, bytes }) => [name, bytes]));
  const lost: string[] = [];
  for (const [file, bookmark] of bookmarks) {
    const growth = (sizes.get(file) ?? -1) - bookmark.bytes;
    if (growth < 0 || (growth > 0 && !(await isInPlace(join(folder, file), bookmark)))) lost.push(file);
  }
  return lost;
}

/**
 * Reads each file from its bookmark. A bookmark moves only when nothing was missing or damaged, and in the transaction
 * that found it so: whichever backup is restored, its bookmarks are true of it. With `refills`, a folder that has lost
 * something is read again in full, and what is not there counts as unledgered.
 */
export const compare = (
  database: Database,
  folder: string,
  check: (files: LedgerFile[]) => void,
  refills: boolean,
): Promise<Comparison> =>
  database.transaction(async (db) => {
    await db.script(`select pg_advisory_xact_lock(hashtext('kindgi ledger'))`);
    const bookmarks = await readBookmarks(db);
    const files = await listFiles(folder);
    check(files);
    const lostFiles = await lostAmong(folder, files, bookmarks);
    const readsAll = refills && lostFiles.length > 0;
    if (readsAll) {
      db.send(sql`delete from ledger_bookmarks where file = any(${lostFiles}::text[])`);
      db.send(sql`update erasures set ledger_stage = 0 where ledger_stage > 0`);
    }

    const damaged = files.filter(({ bytes }) => bytes === 0).map(({ name: file }) => ({ file }));
    const result: Comparison = { missing: [], damaged, lostFiles };
    const moved: (Bookmark & { file: string })[] = [];
    for (const { name: file, bytes } of files) {
      const isLost = lostFiles.includes(file);
      const known = (!isLost && bookmarks.get(file)) || BEGINNING;
      if (!readsAll && bytes === known.bytes) continue;
      let end = known;
      let line: number | undefined;
      for await (const stretch of readFrom(join(folder, file), readsAll ? BEGINNING : known)) {
        if (stretch.entries.length > 0) result.missing.push(...(await tickOff(db, stretch.entries)));
        line ??= stretch.damagedLines.find((damaged) => damaged > known.lines);
        end = stretch.end;
      }
      if (line) result.damaged.push({ file, line });
      // A lost file keeps its bookmark until a refill, which that sets off.
      else if (end.bytes > known.bytes && (readsAll || !isLost)) moved.push({ file, ...end });
    }
    if (result.missing.length === 0 && moved.length > 0) {
      db.send(sql`
        insert into ledger_bookmarks select * from json_populate_recordset(null::ledger_bookmarks, ${json(moved)})
        on conflict (file) do update set (bytes, lines, ending) = (excluded.bytes, excluded.lines, excluded.ending)`);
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
