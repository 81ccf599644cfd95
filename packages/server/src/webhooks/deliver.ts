import { randomBytes } from 'node:crypto';
import type { BeginRunBody, WebhookReceipt, WebhookSubject } from '@kindgi/sdk/types';
import type { FastifyRequest } from 'fastify';
import { sql } from '../db/sql.ts';
import { ApiError, badInput } from '../http/errors.ts';
import { type Handlers, WithStatus, type WriteContext } from '../http/handler.ts';
import { validateSchema } from '../http/validation.ts';
import { valueAt } from '../judging/pointer.ts';
import { beginRun } from '../runs/begin.ts';
import { ACTOR, admittedDelivery, type Delivery, headerOf, RETRY_SECONDS } from './admit.ts';
import { recordFire } from './fires.ts';

/** Whom the event is about. An event that should name someone and does not is refused, since no erasure would find it. */
function peopleIn(
  event: unknown,
  subject?: WebhookSubject,
): Pick<BeginRunBody, 'participantId' | 'subjects'> {
  if (!subject) return {};
  const value = valueAt(event, subject.pointer) ?? '';
  if (value === '' && subject.optional) return {};
  // A larger one, written with an exponent, was rounded as it was parsed, and could be someone else's id.
  const id = Number.isSafeInteger(value) ? String(value) : value;
  if (typeof id !== 'string' || id === '')
    throw badInput(subject.pointer, "must hold the person's id, as text or as a whole number");
  validateSchema('ExternalId', id, [subject.pointer]);
  return subject.kind === 'participant' ? { participantId: id } : { subjects: [{ kind: subject.kind, id }] };
}

function fingerprintOf({ trigger, key, bytes }: Delivery, request: FastifyRequest): Buffer {
  const deliveryId = headerOf(request, trigger.deliveryIdHeader);
  return key.fingerprint(deliveryId ? 'id' : 'body', trigger.triggerId, deliveryId || bytes);
}

async function fire(context: WriteContext, request: FastifyRequest, event: unknown): Promise<WebhookReceipt> {
  const delivery = admittedDelivery(request);
  const { triggerId, flowId, flowVersion, subject, paused } = delivery.trigger;
  if (paused) {
    // Not its own fingerprint, so that it can be sent again once the trigger is resumed.
    await recordFire(context, {
      triggerId,
      fingerprint: randomBytes(16),
      outcome: 'skipped',
      detail: 'paused',
    });
    return { skipped: 'paused' };
  }
  const fingerprint = fingerprintOf(delivery, request);
  const { fireId, repeated } = await recordFire(context, { triggerId, fingerprint, outcome: 'started' });
  if (repeated) return { fireId, duplicate: true };

  const body = { flow: flowId, flowVersion, input: event, ...peopleIn(event, subject) };
  const run = await beginRun(context, body, { triggerId, kind: 'webhook', fireId });
  context.db.send(sql`
    update webhook_fires set run_id = ${run.id} where tenant_id = ${context.tenantId} and trigger_id = ${triggerId} and id = ${fireId}`);
  return { fireId };
}

export const deliverHandlers = {
  async 'webhooks.deliver'({ services, now, request, body }) {
    const { tenantId } = admittedDelivery(request).trigger;
    try {
      // The fire and its run commit together, so only the run ever has the event.
      const receipt = await services.database.transaction((db) =>
        fire({ services, db, tenantId, actor: ACTOR, now }, request, body),
      );
      return new WithStatus(receipt.duplicate ? 200 : 202, receipt);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'erasure-in-progress')) throw error;
      // Senders retry a 503 and not a 409. They are not told that someone is being erased.
      throw new ApiError(
        'webhook-deferred',
        "This delivery can't be taken now. Send it again later.",
        undefined,
        RETRY_SECONDS,
      );
    }
  },
} satisfies Partial<Handlers>;
