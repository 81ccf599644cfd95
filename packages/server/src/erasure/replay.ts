import type { LedgerEntry, ReplayErasuresResult } from '@kindgi/sdk/types';
import { USE_INDEX_ORDER } from '../db/planner.ts';
import { join, json, type Sql, sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import { closeFence } from '../ties/fence.ts';
import type { Name } from '../ties/names.ts';
import { findByHash } from './candidates.ts';
import { tenantKey } from './ledger-key.ts';
import type { Erasure } from './record.ts';

/** What was begun after this time is spared. A replay never moves it, or the next would erase a person who came back. */
const cutoffOf = ({ completedAt, createdAt }: LedgerEntry): string =>
  new Date(completedAt ?? createdAt).toISOString();

/** Erasures that the database has unfinished. One that the ledger saw complete waits for no run. */
function restart({ db, tenantId, now }: WriteContext, entries: LedgerEntry[]): void {
  if (entries.length === 0) return;
  const times = Object.fromEntries(entries.map((entry) => [entry.id, entry.completedAt && cutoffOf(entry)]));
  // Looked up and not joined, since a join may read all of the tenant's erasures.
  const completed = sql`(${json(times)}::jsonb ->> id::text)::timestamptz`;
  db.send(sql`
    update erasures set status = 'running', attempts = 0, due_at = ${now}, completed_at = coalesce(completed_at, ${completed}),
      replayed_at = case when ${completed} is null then replayed_at else ${now} end
    where tenant_id = ${tenantId} and id = any(${Object.keys(times)}::uuid[]) and status <> 'completed'`);
}

/** Erasures that the database has lost. One with a name has records to clear again; the rest are ledger rows. */
function reinsert({ db, tenantId, now }: WriteContext, lost: { entry: LedgerEntry; name?: Name }[]): void {
  const rows = lost.map(({ entry, name }) => ({
    id: entry.id,
    selectorKind: entry.selectorKind,
    name,
    selectorHmac: entry.selectorHmac,
    keyId: entry.keyId,
    requestedBy: entry.requestedBy,
    createdAt: new Date(entry.createdAt).toISOString(),
    completedAt: cutoffOf(entry),
  }));
  const ifNamed = (named: Sql, otherwise: Sql): Sql =>
    sql`case when name is not null then ${named} else ${otherwise} end`;
  db.send(sql`
    insert into erasures (
      id, selector_kind, selector_name, selector_hmac, key_id, requested_by, created_at, completed_at, tenant_id, status, phase,
      due_at, replayed_at)
    select *, ${tenantId}, ${join([
      ifNamed(sql`'pending'`, sql`'completed'`),
      ifNamed(sql`'seed'`, sql`'done'`),
      ifNamed(sql`${now}::timestamptz`, sql`null`),
    ])}, ${now}
    from json_to_recordset(${json(rows)}) as entry (
      id uuid, "selectorKind" text, name text, "selectorHmac" text, "keyId" text, "requestedBy" text, "createdAt" timestamptz,
      "completedAt" timestamptz)
    on conflict do nothing`);
}

/** Two exports joined hold an erasure twice. The copy that saw it complete knows more. */
function distinctEntries(entries: LedgerEntry[]): LedgerEntry[] {
  const byId = new Map<string, LedgerEntry>();
  for (const entry of entries) {
    const id = entry.id.toLowerCase();
    if (!byId.get(id)?.completedAt) byId.set(id, { ...entry, id });
  }
  return [...byId.values()];
}

export async function replayLedger(
  context: WriteContext,
  ledger: LedgerEntry[],
): Promise<ReplayErasuresResult> {
  const { db, tenantId, services } = context;
  const entries = distinctEntries(ledger);
  const key = services.ledgerKey && tenantKey(services.ledgerKey, tenantId);
  // A database that has just been restored may have no statistics.
  db.send(USE_INDEX_ORDER);
  const stored = await db.query<Pick<Erasure, 'id' | 'status'>>(
    sql`select id, status from erasures where tenant_id = ${tenantId} and id = any(${entries.map(({ id }) => id)}::uuid[])`,
  );
  const statusOf = new Map(stored.map(({ id, status }) => [id, status]));

  const result: ReplayErasuresResult = { replayed: [], restored: [], unmatched: [] };
  const unfinished: LedgerEntry[] = [];
  const lost: LedgerEntry[] = [];
  for (const entry of entries) {
    const { id } = entry;
    if (statusOf.get(id) === 'completed') result.restored.push(id);
    else if (statusOf.has(id)) unfinished.push(entry);
    else if (!entry.selectorHmac) result.unmatched.push({ id, reason: 'no-keyed-hash' });
    else if (!key || entry.keyId !== key.keyId) result.unmatched.push({ id, reason: 'unknown-key' });
    else lost.push(entry);
  }

  const candidates = key && (await findByHash(context, key, lost));
  const matched = lost.map((entry) => {
    const candidate = candidates?.get(entry.selectorHmac);
    return { entry, name: candidate && candidate.since <= cutoffOf(entry) ? candidate.name : undefined };
  });
  for (const { id } of unfinished) result.replayed.push(id);
  for (const { entry, name } of matched) (name ? result.replayed : result.restored).push(entry.id);

  // No hold can be set between the worker's look for one and its clearing.
  closeFence(
    context,
    matched.flatMap(({ name }) => name ?? []),
  );
  restart(context, unfinished);
  reinsert(context, matched);
  db.afterCommit(services.erasures.wake);
  return result;
}
