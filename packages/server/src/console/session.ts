// A browser sends a host's cookies to every port of that host. So a session's secret has two halves: an
// HttpOnly cookie, which no script can read, and a page token, which only the console's origin can read.
import { randomBytes } from 'node:crypto';
import { parse, serialize } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { hashSecret } from '../access/secret.ts';
import { HOUR, SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { Services } from '../services.ts';

export const SESSION_MS = 8 * HOUR;

export const randomToken = (): string => randomBytes(32).toString('base64url');

export const sessionSecret = (pageToken: string, cookie: string): string => `${pageToken}.${cookie}`;

export const pageTokenOf = ({ headers }: FastifyRequest): string | undefined =>
  headers['x-kindgi-session'] as string | undefined;

/** A name per session, or two servers on one host would overwrite each other's cookie. */
const cookieName = (pageToken: string): string =>
  `kindgi_session_${hashSecret(pageToken).toString('hex', 0, 4)}`;

/** The `Set-Cookie` value. With no `value`, it removes the cookie. */
export const sessionCookie = ({ headers }: FastifyRequest, pageToken: string, value = ''): string =>
  serialize(cookieName(pageToken), value, {
    httpOnly: true,
    sameSite: 'strict',
    path: '/',
    maxAge: value ? SESSION_MS / SECOND : 0,
    // TLS ends at a proxy, so only the browser knows the scheme.
    secure: headers.origin?.startsWith('https://'),
  });

export function refuseOtherOrigins({ headers }: FastifyRequest): void {
  if ((headers['sec-fetch-site'] ?? 'same-origin') !== 'same-origin')
    throw new ApiError('auth-missing', "A console session works only from the console's own pages.");
}

/** The request's session, and the hash of the key that opened it. */
export async function readSession(
  { database, clock }: Services,
  request: FastifyRequest,
  pageToken: string,
): Promise<{ secret: string; keyHash: Buffer }> {
  refuseOtherOrigins(request);
  const secret = sessionSecret(pageToken, parse(request.headers.cookie ?? '')[cookieName(pageToken)] ?? '');
  const session = await database.first<{ keyHash: Buffer }>(sql`
    select key_hash as "keyHash" from console_sessions
    where secret_hash = ${hashSecret(secret)} and expires_at > ${clock.now()}`);
  if (!session) throw new ApiError('auth-expired', 'This console session has ended. Sign in again.');
  return { secret, keyHash: session.keyHash };
}
