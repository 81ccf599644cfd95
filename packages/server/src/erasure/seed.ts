// Seed: what the selector names directly, and the start of its erasure.
import type { ErasureSelector } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import type { Reach } from '../data-map/reach.ts';
import type { Anchor } from '../data-map/store.ts';
import { isUuid, newId } from '../db/ids.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { Context, WriteContext } from '../http/handler.ts';
import { recordInLedger } from '../ledger/record.ts';
import { closeFence } from '../ties/fence.ts';
import { selectorName, splitName } from '../ties/names.ts';
import { tenantKey } from './ledger-key.ts';
import { ERASURE_COLUMNS, type Erasure, type Step, type Target } from './record.ts';

const SEEDS_PER_BATCH = 2000;

/** The target's records, as `anchor` and `anchor_id`. A fact is named by its id and needs no tie. */
export function seedsOf({ tenantId, name, until }: Context & Target): Sql {
  const { kind, id } = splitName(name);
  return kind === 'fact'
    ? sql`(select 'fact'::text as anchor, id as anchor_id from memory_facts where tenant_id = ${tenantId} and id = ${isUuid(id) ? id : undefined})`
    : sql`(select anchor, anchor_id from ties where tenant_id = ${tenantId} and name = ${name} and created_at <= ${until})`;
}

export async function heldFactIds(target: Context & Target): Promise<string[]> {
  // Driven by the holds, which are few, and not by the person's facts.
  const held = await target.db.query<{ id: string }>(sql`
    select f.id from memory_facts f where f.tenant_id = ${target.tenantId} and f.legal_hold
      and exists (select from ${seedsOf(target)} s where s.anchor = 'fact' and s.anchor_id = f.id offset 0)
    order by f.id`);
  return held.map(({ id }) => id);
}

/**
 * The next batch to clear. Runs come first and conversations last, since a run's tree is read against its
 * conversation's participant. A batch stays tied until it is proved clear, so a crash loses nothing.
 */
export async function nextSeeds(step: Step, held: string[]): Promise<Reach> {
  const { db, tenantId, name, until } = step;
  const groups = await db.query<{ anchor: Anchor; ids: string }>(sql`
    select anchor, string_agg(anchor_id::text, ',') as ids from (
      select * from ${seedsOf(step)} s where anchor_id <> all(${held}::uuid[])
      order by anchor desc, anchor_id desc limit ${raw(String(SEEDS_PER_BATCH))}) batch
    group by anchor`);
  const ids: Reach['ids'] = { run: [], fact: [], conversation: [] };
  // Ascending, since every index scan sorts its array of ids, which is quick only if it is sorted already.
  for (const group of groups) ids[group.anchor] = group.ids.split(',').reverse();
  const { kind, id } = splitName(name);
  // Its row may be gone, by an earlier transaction, while some of its revisions are left.
  if (kind === 'fact' && isUuid(id) && held.length === 0) ids.fact = [id];
  return {
    tenantId,
    ids,
    participant: kind === 'participant' ? { id, until } : undefined,
    last: ids.run.length + ids.fact.length + ids.conversation.length < SEEDS_PER_BATCH,
  };
}

/** Once this commits, reads hide what the selector names and the fence refuses new writes for it. */
export async function startErasure(context: WriteContext, selector: ErasureSelector): Promise<Erasure> {
  const { db, tenantId, actor, services } = context;
  const name = selectorName(selector);
  closeFence(context, [name]);
  const factIds = await heldFactIds({ ...context, name, until: 'infinity' });
  if (factIds.length > 0) {
    const message = `This would erase ${factIds.length === 1 ? 'a fact' : `${factIds.length} facts`} under legal hold, so nothing was erased.`;
    throw new ApiError('legal-hold', message, { factIds });
  }

  const id = newId();
  const selectorKind = splitName(name).kind;
  const key = services.ledgerKey && tenantKey(services.ledgerKey, tenantId);
  // Read after the fence has closed, so that every write that got in before it is older.
  const now = services.clock.now();
  audit(
    { ...context, now },
    { kind: 'erasure-requested', outcome: 'succeeded', detail: { erasureId: id, selectorKind } },
  );
  db.afterCommit(services.erasures.wake);
  const erasure = db.one<Erasure>(sql`
    insert into erasures (tenant_id, id, selector_kind, selector_name, selector_hmac, key_id, requested_by, status, phase, due_at, created_at)
    values (${tenantId}, ${id}, ${selectorKind}, ${name}, ${key?.hash(name)}, ${key?.keyId}, ${actor}, 'pending', 'seed', ${now}, ${now})
    returning ${ERASURE_COLUMNS}`);
  recordInLedger(context, [id], 'synced');
  return erasure;
}

export function seed({ erasure, now }: Step): void {
  erasure.startedAt ??= now.toISOString();
  erasure.phase = 'expand';
}
