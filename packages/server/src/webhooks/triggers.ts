import type { WebhookTrigger } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { audit } from '../audit/record.ts';
import { isUuid, newId } from '../db/ids.ts';
import { json, type Sql, sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Context, Handlers, Reference, WriteContext } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { webhookKeys } from './keys.ts';

const DEFAULT_SIGNATURE = { header: 'X-Kindgi-Signature', encoding: 'hex', prefix: '' };

export const TRIGGER_COLUMNS = sql`
  id as "triggerId", webhook_id as "webhookId", '/v1/hooks/' || tenant_id || '/' || webhook_id as path, flow_id as "flowId",
  flow_version as "flowVersion", signature, delivery_id_header as "deliveryIdHeader", subject, paused,
  created_at as "createdAt", unregistered_at as "unregisteredAt"`;

const triggerNotFound = (triggerId: string): ApiError =>
  new ApiError('webhook-not-found', `There is no webhook trigger ${triggerId}, or it was unregistered.`, {
    triggerId,
  });

export const readTrigger = async ({ db, tenantId }: Context, id: string): Promise<WebhookTrigger> =>
  (await db.first<WebhookTrigger>(
    sql`select ${TRIGGER_COLUMNS} from webhook_triggers where tenant_id = ${tenantId} and id = ${id}`,
  )) ?? fail(triggerNotFound(id));

const changeTrigger = async ({ db, tenantId }: Context, id: string, changes: Sql): Promise<WebhookTrigger> =>
  (await db.first<WebhookTrigger>(sql`
    update webhook_triggers set ${changes} where tenant_id = ${tenantId} and id = ${id} and unregistered_at is null
    returning ${TRIGGER_COLUMNS}`)) ?? fail(triggerNotFound(id));

function newSecret({ services }: Context): { keyId: string; salt: string; secret: string } {
  const [key] = webhookKeys(services);
  if (!key) {
    const message =
      'This server has no key to make webhook secrets with. Set KINDGI_WEBHOOK_KEY, the same on every replica.';
    throw new ApiError('webhooks-not-configured', message);
  }
  const salt = newId();
  return { keyId: key.id, salt, secret: key.secretOf(salt) };
}

function audited(context: WriteContext, change: string, trigger: WebhookTrigger): WebhookTrigger {
  audit(context, {
    kind: 'config-change',
    outcome: 'succeeded',
    flowId: trigger.flowId,
    detail: { change, triggerId: trigger.triggerId },
  });
  return trigger;
}

/** A repeat shows no secret. */
const repeatTrigger = {
  remember: ({ triggerId }: WebhookTrigger): Reference => ({ triggerId }),
  recall: (context: Context, { triggerId }: Reference) => readTrigger(context, triggerId as string),
};

export const triggerHandlers = {
  'webhooks.create': {
    ...repeatTrigger,
    async apply(call) {
      const { db, tenantId, now, body } = call;
      checkScope(call.caller, body);
      const { keyId, salt, secret } = newSecret(call);
      const trigger = await db.one<WebhookTrigger>(sql`
        insert into webhook_triggers (
          tenant_id, id, webhook_id, flow_id, flow_version, signature, delivery_id_header, subject, paused, key_id, secret_salt, created_at)
        values (
          ${tenantId}, ${newId()}, gen_random_uuid(), ${body.flowId}, ${body.flowVersion}, ${json({ ...DEFAULT_SIGNATURE, ...body.signature })},
          ${body.deliveryIdHeader}, ${json(body.subject)}, false, ${keyId}, ${salt}, ${now})
        returning ${TRIGGER_COLUMNS}`);
      return { ...audited(call, 'webhook-created', trigger), secret };
    },
  },

  'webhooks.list': ({ db, tenantId, query }) =>
    readPage<string, WebhookTrigger>(
      query,
      { is: isUuid, of: ({ triggerId }) => triggerId },
      (after, count) =>
        db.query(sql`
        select ${TRIGGER_COLUMNS} from webhook_triggers
        where tenant_id = ${tenantId} and unregistered_at is null ${when(after, sql`and id < ${after}`)}
        order by id desc limit ${count}`),
    ),

  'webhooks.get': (call) => readTrigger(call, call.params.triggerId),

  'webhooks.update': (call) => changeTrigger(call, call.params.triggerId, sql`paused = ${call.body.paused}`),

  'webhooks.rotateSecret': {
    ...repeatTrigger,
    async apply(call) {
      const { keyId, salt, secret } = newSecret(call);
      const trigger = await changeTrigger(
        call,
        call.params.triggerId,
        sql`key_id = ${keyId}, secret_salt = ${salt}`,
      );
      return { ...audited(call, 'webhook-secret-rotated', trigger), secret };
    },
  },

  'webhooks.unregister': {
    ...repeatTrigger,
    apply: async (call) =>
      audited(
        call,
        'webhook-unregistered',
        await changeTrigger(call, call.params.triggerId, sql`unregistered_at = ${call.now}`),
      ),
  },
} satisfies Partial<Handlers>;
