import type { ErasureSelector } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { newId } from '../db/ids.ts';
import { given, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';
import { recordInLedger } from '../ledger/record.ts';
import { closeFence } from '../ties/fence.ts';
import { selectorName, splitName } from '../ties/names.ts';
import { tenantKey } from './ledger-key.ts';
import type { Erasure } from './record.ts';
import { heldFactIds } from './seed.ts';

const insertErasures = setWrite<Erasure & { hmac?: string; keyId?: string }>(
  (tenantId, erasures) => sql`
    with ${given(
      erasures,
      `id uuid, "selectorKind" text, name text, hmac text, "keyId" text, "requestedBy" text, status text, phase text,
      "createdAt" timestamptz`,
    )}
    insert into erasures (tenant_id, id, selector_kind, selector_name, selector_hmac, key_id, requested_by, status, phase, due_at, created_at)
    select ${tenantId}, id, "selectorKind", name, hmac, "keyId", "requestedBy", status, phase, "createdAt", "createdAt" from given`,
);

/** Once this commits, reads hide what the selector names and the fence refuses new writes for it. */
export async function startErasure(context: WriteContext, selector: ErasureSelector): Promise<Erasure> {
  const { db, tenantId, actor, services } = context;
  const name = selectorName(selector);
  closeFence(context, [name]);
  const factIds = await heldFactIds({ name, until: 'infinity', ...context });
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
  const erasure: Erasure = {
    tenantId,
    id,
    selectorKind,
    name,
    matchable: key !== undefined,
    requestedBy: actor,
    status: 'pending',
    phase: 'seed',
    counts: {},
    attempts: 0,
    forced: false,
    settleRoundsCapped: false,
    createdAt: now.toISOString(),
  };
  insertErasures(context, [{ hmac: key?.hash(name), keyId: key?.keyId, ...erasure }]);
  recordInLedger(context, [id], 'synced');
  return erasure;
}
