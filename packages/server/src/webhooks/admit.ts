// What a delivery must pass before its body is parsed. Anyone can send one, so a refusal does little work.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { WebhookTrigger } from '@kindgi/sdk/types';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { audit } from '../audit/record.ts';
import { MINUTE } from '../clock.ts';
import { isUuid } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Services } from '../services.ts';
import { recordFire } from './fires.ts';
import { type WebhookKey, webhookKeys } from './keys.ts';
import { TRIGGER_COLUMNS } from './triggers.ts';

const ROUTE = '/v1/hooks/:tenantId/:webhookId';
export const RETRY_SECONDS = 60;
export const ACTOR = 'system:webhook';

type StoredTrigger = WebhookTrigger & { tenantId: string; keyId: string; salt: string };

export interface Delivery {
  trigger: StoredTrigger;
  key: WebhookKey;
  bytes: Buffer;
}

const admitted = new WeakMap<FastifyRequest, Delivery>();

const refused = (): ApiError =>
  new ApiError('webhook-refused', "The delivery's signature is missing or wrong.");

export const admittedDelivery = (request: FastifyRequest): Delivery =>
  admitted.get(request) ?? fail(refused());

export const headerOf = ({ headers }: FastifyRequest, name: string | undefined): string =>
  name && Object.hasOwn(headers, name.toLowerCase()) ? String(headers[name.toLowerCase()]) : '';

function isSigned({ trigger, key, bytes }: Delivery, header: string): boolean {
  const { encoding = 'hex', prefix = '' } = trigger.signature;
  const hmac = createHmac('sha256', key.secretOf(trigger.salt)).update(bytes);
  // Compared as text, since decoding would pass over what is not hex or base64.
  const expected = Buffer.from(hmac.digest(encoding));
  const written = header.slice(prefix.length);
  const given = Buffer.from(encoding === 'hex' ? written.toLowerCase() : written);
  return header.startsWith(prefix) && given.length === expected.length && timingSafeEqual(given, expected);
}

/** One fire and one denied access decision per address, cause and minute. Further refusals only add to that fire's count. */
function recordRefusal(
  services: Services,
  { trigger, key }: Delivery,
  clientAddress: string,
  cause: string,
): Promise<void> {
  const { tenantId, triggerId, flowId } = trigger;
  const now = services.clock.now();
  const fingerprint = key.fingerprint(
    cause,
    triggerId,
    `${clientAddress} ${Math.floor(now.getTime() / MINUTE)}`,
  );
  return services.database.transaction(async (db) => {
    const context = { services, db, tenantId, actor: ACTOR, now };
    const { fireId, repeated } = await recordFire(context, {
      triggerId,
      fingerprint,
      outcome: 'refused',
      detail: cause,
    });
    if (repeated) return;
    audit(context, {
      kind: 'authz-decision',
      outcome: 'denied',
      flowId,
      detail: {
        action: 'webhooks.deliver',
        resource: `webhook:${triggerId}`,
        reason: cause,
        evidence: { fireId },
      },
      words: { evidence: { clientAddress } },
    });
  });
}

async function findTrigger({ database }: Services, request: FastifyRequest): Promise<StoredTrigger> {
  const { tenantId, webhookId } = request.params as Record<string, string>;
  const trigger =
    isUuid(tenantId) &&
    isUuid(webhookId) &&
    (await database.first<StoredTrigger>(sql`
      select ${TRIGGER_COLUMNS}, tenant_id as "tenantId", key_id as "keyId", secret_salt as salt
      from webhook_triggers where tenant_id = ${tenantId} and webhook_id = ${webhookId}`));
  if (!trigger) throw new ApiError('webhook-not-found', 'There is no such webhook trigger.');
  if (trigger.unregisteredAt) throw new ApiError('webhook-gone', 'This webhook trigger was unregistered.');
  return trigger;
}

async function admit(services: Services, request: FastifyRequest): Promise<void> {
  const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
  const trigger = await findTrigger(services, request);
  const key = webhookKeys(services).find(({ id }) => id === trigger.keyId);
  if (!key) {
    services
      .logs('webhooks')
      .error(
        { tenantId: trigger.tenantId, triggerId: trigger.triggerId },
        "this trigger's secret was made with another key: set KINDGI_WEBHOOK_KEY to that key, or rotate the secret",
      );
    throw new ApiError(
      'webhook-deferred',
      "This server lacks the key of the trigger's secret.",
      undefined,
      RETRY_SECONDS,
    );
  }
  const delivery = { trigger, key, bytes };
  const signature = headerOf(request, trigger.signature.header);
  if (!isSigned(delivery, signature)) {
    await recordRefusal(services, delivery, request.ip, signature ? 'signature-wrong' : 'signature-missing');
    throw refused();
  }
  admitted.set(request, delivery);
}

export function guardDeliveries(app: FastifyInstance, services: Services): void {
  app.addHook('preHandler', (request, _, done) => {
    if (request.routeOptions.url === ROUTE) admit(services, request).then(() => done(), done);
    else done();
  });
}
