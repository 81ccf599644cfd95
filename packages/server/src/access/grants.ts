// Keys are the only way in, so making and revoking them is what grants and ends access.
import type { ApiToken, Principal } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { type Sql, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';

/** Keeps a service account from being unregistered before its new key can be seen, and so revoked with it. */
export async function lockPrincipal({ db, tenantId }: WriteContext, { kind, id }: Principal): Promise<void> {
  if (kind === 'user') return;
  const account = await db.first(sql`
    select from registry_entries
    where tenant_id = ${tenantId} and domain = 'service_account' and name = ${id} and unregistered_at is null for share`);
  if (!account)
    throw new ApiError('principal-not-found', `There is no service account "${id}". Register it first.`, {
      kind,
      id,
    });
}

/** A tenant's keys change one at a time, or two that are revoked at once would each see the other still working. */
export function lockKeys({ db, tenantId }: WriteContext): void {
  db.send(sql`select pg_advisory_xact_lock(hashtextextended(${`keys ${tenantId}`}, 0))`);
}

const isWorking = (now: Date): Sql => sql`revoked_at is null and (expires_at is null or expires_at > ${now})`;

/** After a revocation. Only a tenant's own admins can make its keys, and only the first admin token can make tenants. */
export async function refuseLockout({ db, tenantId, now }: WriteContext): Promise<void> {
  const { ownerRevoked, hasAdmin } = await db.one<{ ownerRevoked: boolean; hasAdmin: boolean }>(sql`
    select bool_or(is_owner and revoked_at is not null) as "ownerRevoked", bool_or(${isWorking(now)}) as "hasAdmin"
    from api_keys where tenant_id = ${tenantId} and role = 'admin'`);
  if (hasAdmin && !ownerRevoked) return;
  throw new ApiError(
    'permission-denied',
    ownerRevoked
      ? "The first admin token can't be revoked. To replace it, start the server with a new KINDGI_API_TOKEN."
      : 'This would leave the tenant with no working admin key. Make another one first.',
    { action: 'admin', resource: `tenant:${tenantId}`, reason: 'lockout' },
  );
}

/** Audits a change to one holder's keys, and to their access when no other key gives them that role. */
export async function recordKeyChange(
  context: WriteContext,
  change: 'minted' | 'revoked',
  keys: ApiToken[],
): Promise<void> {
  const { db, tenantId, now } = context;
  const { kind, id } = (keys[0] as ApiToken).principal as Principal;
  const role = keys.some((key) => key.role === 'admin') ? 'admin' : 'member';
  const tokenIds = keys.map(({ tokenId }) => tokenId);
  const others = sql`
    select from api_keys
    where tenant_id = ${tenantId} and principal_kind = ${kind} and principal_id = ${id} and id <> all(${tokenIds}::uuid[])`;
  const { known, hasRole } = await db.one<{ known: boolean; hasRole: boolean }>(sql`
    select exists (${others}) as known,
      exists (${others} and role in ('admin', ${role}) and ${isWorking(now)}) as "hasRole"`);

  const isPerson = kind === 'user';
  const record = (event: string, detail: object): void =>
    audit(context, { kind: event, outcome: 'succeeded', detail });
  for (const key of keys) record(`api-key-${change}`, { tokenId: key.tokenId, role: key.role });
  // The keys say whose access it is, so the event need not name a person.
  const access = { tokenIds, role, serviceAccountId: isPerson ? undefined : id };
  if (isPerson && change === 'minted' && !known) record('person-added', access);
  if (!hasRole)
    record(`${isPerson ? 'person' : kind}-${change === 'minted' ? 'granted' : 'ungranted'}`, access);
}
