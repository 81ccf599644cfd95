import { createHmac } from 'node:crypto';
import { after, DAY } from '../clock.ts';
import { json, sql } from '../db/sql.ts';
import { ApiError } from './errors.ts';
import type { Call, OperationId, Reference, Write } from './handler.ts';

interface Claim {
  state: 'in-flight' | 'mismatch' | 'done';
  reference: Reference;
}

/** Runs a write in its transaction, once per idempotency key. */
export function runWrite<Id extends OperationId>(
  write: Write<Id>,
  call: Call<Id>,
  fingerprint: Buffer | string | undefined,
): Promise<{ answer: unknown; repeated: boolean }> {
  const { services, request, caller, tenantId, now } = call;
  const key = request.headers['idempotency-key'];
  // Keyed by the caller's secret, which the database never has, so the hashes can't confirm a guess at the words.
  const hash = (value: string | Buffer): Buffer => createHmac('sha256', caller.secret).update(value).digest();

  return services.database.transaction(async (db) => {
    if (!key) return { answer: await write.apply({ ...call, db }), repeated: false };
    const keyHash = hash(`${request.method} ${request.url} ${key}`);
    const requestHash = hash(fingerprint ?? '');
    const claim = await db.first<Claim>(
      sql`select * from claim_idempotency_key(${tenantId}, ${keyHash}, ${requestHash}, ${now})`,
    );
    if (claim?.state === 'done')
      return { answer: await write.recall({ ...call, db }, claim.reference), repeated: true };
    if (claim?.state === 'mismatch') {
      throw new ApiError('idempotency-key-body-mismatch', 'This idempotency key was used with another body.');
    }
    if (claim)
      throw new ApiError(
        'idempotency-key-in-flight',
        'A request with this idempotency key is still running.',
        undefined,
        1,
      );

    const answer = await write.apply({ ...call, db });
    db.send(sql`
      insert into idempotency_keys (tenant_id, key_hash, request_hash, reference, expires_at)
      values (${tenantId}, ${keyHash}, ${requestHash}, ${json(write.remember(answer))}, ${after(now, DAY)})
      on conflict (tenant_id, key_hash) do update
      set request_hash = excluded.request_hash, reference = excluded.reference, expires_at = excluded.expires_at`);
    return { answer, repeated: false };
  });
}
