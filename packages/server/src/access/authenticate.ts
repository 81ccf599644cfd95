import type { Principal, TokenRole } from '@kindgi/sdk/types';
import type { FastifyRequest } from 'fastify';
import { pageTokenOf, readSession } from '../console/session.ts';
import { ApiError } from '../http/errors.ts';
import type { Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { type KeyRow, keyRowsOf } from './key-rows.ts';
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

const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];

const hasExpired = ({ clock }: Services, { expiresAt }: KeyRow): boolean =>
  expiresAt !== undefined && new Date(expiresAt) <= clock.now();

function holderOf(
  { tenantId, projectId, tokenId, role, isOwner, principal }: KeyRow,
  secret: string,
): Caller {
  const actor = `${principal.kind === 'user' ? 'user' : 'service'}:${principal.id}`;
  return { tenantId, projectId, tokenId, role, isOwner, principal, actor, secret };
}

/** The caller, by an API key or by a console session, which acts as the key that opened it. */
export async function authenticate(services: Services, request: FastifyRequest): Promise<Caller> {
  const pageToken = pageTokenOf(request);
  if (pageToken) {
    const { keyHash, secret } = await readSession(services, request, pageToken);
    return callerOf(services, keyHash, secret);
  }
  const secret = bearerOf(request);
  if (!secret) throw new ApiError('auth-missing', 'Send an API key as `Authorization: Bearer <key>`.');
  return callerOf(services, hashSecret(secret), secret);
}

export async function callerOf(services: Services, keyHash: Buffer, secret: string): Promise<Caller> {
  const key = await keyRowsOf(services.database).read(keyHash);
  if (!key) throw new ApiError('auth-missing', 'This server does not know that API key.');
  if (key.revokedAt) throw new ApiError('auth-revoked', 'This API key was revoked.');
  if (hasExpired(services, key)) throw new ApiError('auth-expired', 'This API key has expired.');
  return holderOf(key, secret);
}

/** The caller of an API key that worked when it was last read. It may have been revoked since. */
export function presumeCaller(
  services: Services,
  request: FastifyRequest,
): { caller: Caller; key: KeyRow } | undefined {
  const secret = !pageTokenOf(request) && bearerOf(request);
  const key = secret && keyRowsOf(services.database).recall(hashSecret(secret));
  return key && !key.revokedAt && !hasExpired(services, key)
    ? { caller: holderOf(key, secret), key }
    : undefined;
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
