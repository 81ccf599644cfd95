import type { Principal, TokenRole } from '@kindgi/sdk/types';
import type { FastifyRequest } from 'fastify';
import { pageTokenOf, readSession } from '../console/session.ts';
import type { Database } from '../db/database.ts';
import { sql } from '../db/sql.ts';
import { grouped } from '../grouped.ts';
import { ApiError } from '../http/errors.ts';
import type { Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { hashSecret } from './secret.ts';

export interface Caller {
  tenantId: string;
  projectId: string;
  tokenId: string;
  role: TokenRole;
  /** It is the server's first admin token. */
  isOwner: boolean;
  principal: Principal;
  actor: string;
  /** What the caller proved itself with. It is never stored. */
  secret: string;
}

type KeyRow = Omit<Caller, 'actor' | 'secret'> & { hash: Buffer; expiresAt?: string; revokedAt?: string };

/** The caller, by an API key or by a console session, which acts as the key that opened it. */
export async function authenticate(services: Services, request: FastifyRequest): Promise<Caller> {
  const pageToken = pageTokenOf(request);
  if (pageToken) {
    const { keyHash, secret } = await readSession(services, request, pageToken);
    return callerOf(services, keyHash, secret);
  }
  const secret = request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  if (!secret) throw new ApiError('auth-missing', 'Send an API key as `Authorization: Bearer <key>`.');
  return callerOf(services, hashSecret(secret), secret);
}

const keyReaders = new WeakMap<Database, (keyHash: Uint8Array) => Promise<KeyRow[]>>();

/** Read for every request, with no cache, so that revoking a key works at once on every replica. */
async function findKey(database: Database, keyHash: Uint8Array): Promise<KeyRow | undefined> {
  const read =
    keyReaders.get(database) ??
    grouped((hashes: Uint8Array[]) =>
      database.query<KeyRow>(sql`
        select k.secret_hash as hash, k.tenant_id as "tenantId", t.project_id as "projectId", k.id as "tokenId", k.role,
          k.is_owner as "isOwner", json_build_object('kind', k.principal_kind, 'id', k.principal_id) as principal,
          k.expires_at as "expiresAt", k.revoked_at as "revokedAt"
        from api_keys k join tenants t on t.id = k.tenant_id where k.secret_hash = any(array(select unnest(${hashes}::bytea[])))`),
    );
  keyReaders.set(database, read);
  return (await read(keyHash)).find(({ hash }) => hash.equals(keyHash));
}

export async function callerOf(
  { database, clock }: Services,
  keyHash: Uint8Array,
  secret: string,
): Promise<Caller> {
  const key = await findKey(database, keyHash);
  if (!key) throw new ApiError('auth-missing', 'This server does not know that API key.');
  if (key.revokedAt) throw new ApiError('auth-revoked', 'This API key was revoked.');
  if (key.expiresAt && new Date(key.expiresAt) <= clock.now())
    throw new ApiError('auth-expired', 'This API key has expired.');
  const { tenantId, projectId, tokenId, role, isOwner, principal } = key;
  const actor = `${principal.kind === 'user' ? 'user' : 'service'}:${principal.id}`;
  return { tenantId, projectId, tokenId, role, isOwner, principal, actor, secret };
}

export const permits = (caller: Caller, role: Route['role']): boolean =>
  role === 'owner' ? caller.isOwner : role !== 'admin' || caller.role === 'admin';

export const permissionDenied = (caller: Caller, role: Route['role'], what = 'This'): ApiError =>
  new ApiError(
    'permission-denied',
    `${what} takes ${role === 'owner' ? "the server's first admin token" : 'an admin key'}.`,
    {
      action: role,
      resource: `tenant:${caller.tenantId}`,
      reason: 'role',
    },
  );

/** `tenantId` and `projectId` are never required, but must be the caller's own when given. */
export function checkScope(caller: Caller, given: { tenantId?: string; projectId?: string } = {}): void {
  for (const field of ['tenantId', 'projectId'] as const) {
    if (given[field] !== undefined && given[field].toLowerCase() !== caller[field]) {
      throw new ApiError(
        'scope-mismatch',
        `\`${field}\` must be this key's own, ${caller[field]}, or left out.`,
      );
    }
  }
}
