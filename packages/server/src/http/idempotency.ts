import { createHmac } from 'node:crypto';
import { after, DAY } from '../clock.ts';
import { given, setQuery, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { ApiError } from './errors.ts';
import type { OperationId, Reference, Write, WriteCall } from './handler.ts';

interface Hashes {
  key: string;
  request: string;
}

interface Claim {
  state: 'in-flight' | 'mismatch' | 'done';
  reference: Reference;
}

export interface Outcome {
  answer: unknown;
  repeated: boolean;
}

const claimKeys = setQuery<Hashes & { now: Date }, Claim>(
  (tenantId, keys) => sql`
    with ${given(keys, 'key bytea, request bytea, now timestamptz')}
    select place, claim.* from given, claim_idempotency_key(${tenantId}, key, request, now) claim`,
);

const storeKeys = setWrite<Hashes & { reference: Reference; expires: Date }>(
  (tenantId, keys) => sql`
    with ${given(keys, 'key bytea, request bytea, reference json, expires timestamptz')}
    insert into idempotency_keys (tenant_id, key_hash, request_hash, reference, expires_at)
    select ${tenantId}, key, request, reference, expires from given
    on conflict (tenant_id, key_hash) do update
    set request_hash = excluded.request_hash, reference = excluded.reference, expires_at = excluded.expires_at`,
);

/** Applies a write once per idempotency key. `fingerprint` is the same whenever the request is. */
export async function applyOnce<Id extends OperationId>(
  write: Write<Id>,
  call: WriteCall<Id>,
  fingerprint: Buffer | string = '',
): Promise<Outcome> {
  const { db, request, caller, now } = call;
  const key = request.headers['idempotency-key'];
  if (!key) return { answer: await write.apply(call), repeated: false };
  // Keyed by the caller's secret, which the database never has, so the hashes can't confirm a guess at the words.
  const hash = (value: string | Buffer): string =>
    `\\x${createHmac('sha256', caller.secret).update(value).digest('hex')}`;
  const hashes = { key: hash(`${request.method} ${request.url} ${key}`), request: hash(fingerprint) };

  db.reserve(hashes.key);
  const [claim] = await claimKeys(call, [{ now, ...hashes }]);
  if (claim?.state === 'done') return { answer: await write.recall(call, claim.reference), repeated: true };
  if (claim?.state === 'mismatch')
    throw new ApiError('idempotency-key-body-mismatch', 'This idempotency key was used with another body.');
  if (claim) {
    const message = 'A request with this idempotency key is still running.';
    throw new ApiError('idempotency-key-in-flight', message, undefined, 1);
  }

  const answer = await write.apply(call);
  storeKeys(call, [{ reference: write.remember(answer), expires: after(now, DAY), ...hashes }]);
  return { answer, repeated: false };
}
