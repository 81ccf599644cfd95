import type { FastifyInstance, FastifyRequest } from 'fastify';
import { authenticate, type Caller, callerOf, permissionDenied, permits } from '../access/authenticate.ts';
import { hashSecret } from '../access/secret.ts';
import { type AuditEvent, insertEvents } from '../audit/record.ts';
import { after, HOUR } from '../clock.ts';
import { type Sql, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { Services } from '../services.ts';
import {
  pageTokenOf,
  randomToken,
  refuseOtherOrigins,
  SESSION_MS,
  sessionCookie,
  sessionSecret,
} from './session.ts';

const LINK_MS = HOUR;

/** The secret of a link that signs in once, as the first admin. */
export async function createLink({ database, clock }: Services): Promise<string> {
  const secret = randomToken();
  await database.query(sql`
    insert into console_sign_in_links (tenant_id, secret_hash, key_hash, expires_at)
    select tenant_id, ${hashSecret(secret)}, secret_hash, ${after(clock.now(), LINK_MS)} from api_keys where is_owner`);
  return secret;
}

async function useUpLink({ database, clock }: Services, secret: string): Promise<Buffer> {
  const link = await database.first<{ keyHash: Buffer }>(sql`
    delete from console_sign_in_links where secret_hash = ${hashSecret(secret)} and expires_at > ${clock.now()}
    returning key_hash as "keyHash"`);
  if (!link) throw new ApiError('auth-expired', 'This link has been used, or is over an hour old.');
  return link.keyHash;
}

/** A session can't open another, or it would never have to end. */
async function credentialOf(
  services: Services,
  request: FastifyRequest,
): Promise<{ caller: Caller; keyHash: Buffer; method: string }> {
  const link = request.headers['x-kindgi-link'] as string | undefined;
  if (link) {
    const keyHash = await useUpLink(services, link);
    return { caller: await callerOf(services, keyHash, link), keyHash, method: 'link' };
  }
  if (pageTokenOf(request)) throw new ApiError('auth-missing', 'Sign in with an API key.');
  const caller = await authenticate(services, request);
  return { caller, keyHash: hashSecret(caller.secret), method: 'api-key' };
}

export function serveSignIn(app: FastifyInstance, services: Services): void {
  const { database, clock } = services;

  const event = ({ tenantId, actor, tokenId }: Caller, outcome: AuditEvent['outcome'], detail: object): Sql =>
    insertEvents([
      { tenantId, actor, now: clock.now(), kind: 'authn-event', outcome, detail: { ...detail, tokenId } },
    ]);

  app.post('/console/session', async (request, reply) => {
    refuseOtherOrigins(request);
    const { caller, keyHash, method } = await credentialOf(services, request);
    const detail = { action: 'console-sign-in', method };
    if (!permits(caller, 'admin')) {
      await database.query(event(caller, 'denied', detail));
      throw permissionDenied(caller, 'admin', 'The console');
    }
    const [pageToken, cookie] = [randomToken(), randomToken()];
    const expiresAt = after(clock.now(), SESSION_MS);
    await database.transaction(async (tx) => {
      tx.send(sql`
        insert into console_sessions (tenant_id, secret_hash, key_hash, expires_at)
        values (${caller.tenantId}, ${hashSecret(sessionSecret(pageToken, cookie))}, ${keyHash}, ${expiresAt})`);
      tx.send(event(caller, 'allowed', detail));
    });
    return reply
      .code(201)
      .header('set-cookie', sessionCookie(request, pageToken, cookie))
      .send({ pageToken, expiresAt });
  });

  app.delete('/console/session', async (request, reply) => {
    const pageToken = pageTokenOf(request);
    if (!pageToken) throw new ApiError('auth-missing', 'There is no console session to end.');
    const caller = await authenticate(services, request);
    await database.transaction(async (tx) => {
      tx.send(sql`delete from console_sessions where secret_hash = ${hashSecret(caller.secret)}`);
      tx.send(event(caller, 'succeeded', { action: 'console-sign-out' }));
    });
    return reply.code(204).header('set-cookie', sessionCookie(request, pageToken)).send();
  });
}
