import { createHmac } from 'node:crypto';
import { after, DAY } from '../clock.ts';
import { refusal } from '../db/refusal.ts';
import { given, type SetStatement, setQuery, setWrite } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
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

export class KeyIsUsed extends Error {}

const refuseUsedKey = refusal('idempotency-key', () => new KeyIsUsed());

/** A new key is claimed and gives no row. `answer` is selected for each of the others. */
const claiming =
  (answer: Sql): SetStatement<Hashes & { now: Date }> =>
  (tenantId, keys) =>
    sql`
    with ${given(keys, 'key bytea, request bytea, now timestamptz')}
    select ${answer} from given, claim_idempotency_key(${tenantId}, key, request, now) claim`;

const claimKeys = setQuery<Hashes & { now: Date }, Claim>(claiming(sql`place, claim.*`));
const claimNewKeys = setWrite(claiming(refuseUsedKey()));

const storeKeys = setWrite<Hashes & { reference: Reference; expires: Date }>(
  (tenantId, keys) => sql`
    with ${given(keys, 'key bytea, request bytea, reference json, expires timestamptz')}
    insert into idempotency_keys (tenant_id, key_hash, request_hash, reference, expires_at)
    select ${tenantId}, key, request, reference, expires from given
    on conflict (tenant_id, key_hash) do update
    set request_hash = excluded.request_hash, reference = excluded.reference, expires_at = excluded.expires_at`,
);

function referenceOf({ state, reference }: Claim): Reference {
  if (state === 'done') return reference;
  if (state === 'mismatch')
    throw new ApiError('idempotency-key-body-mismatch', 'This idempotency key was used with another body.');
  const message = 'A request with this idempotency key is still running.';
  throw new ApiError('idempotency-key-in-flight', message, undefined, 1);
}

/**
 * Applies a write once per idempotency key. `fingerprint` is the same whenever the request is. Taking the key to be
 * `new` saves a round trip, and if it is not, the transaction fails with `KeyIsUsed`.
 */
export async function applyOnce<Id extends OperationId>(
  write: Write<Id>,
  call: WriteCall<Id>,
  fingerprint: Buffer | string,
  expected: 'new' | 'any',
): Promise<Outcome> {
  const { db, request, caller, now } = call;
  const key = request.headers['idempotency-key'];
  if (!key) return { answer: await write.apply(call), repeated: false };
  // Keyed by the caller's secret, which the database never has, so the hashes can't confirm a guess at the words.
  const hash = (value: string | Buffer): string =>
    `\\x${createHmac('sha256', caller.secret).update(value).digest('hex')}`;
  const hashes = { key: hash(`${request.method} ${request.url} ${key}`), request: hash(fingerprint) };

  db.reserve(hashes.key);
  if (expected === 'new') claimNewKeys(call, [{ now, ...hashes }]);
  else {
    const [claim] = await claimKeys(call, [{ now, ...hashes }]);
    if (claim) return { answer: await write.recall(call, referenceOf(claim)), repeated: true };
  }

  const answer = await write.apply(call);
  storeKeys(call, [{ reference: write.remember(answer), expires: after(now, DAY), ...hashes }]);
  return { answer, repeated: false };
}
