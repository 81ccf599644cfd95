import type { DeliveryStatus, OutboundDelivery } from '@kindgi/sdk/types';
import { isUuid } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import type { Handlers } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import type { RecordWriter } from '../runs/records.ts';
import { withIds } from './rows.ts';

interface DeliveryRow {
  id: string;
  runId: string;
  eventType: string;
  status: DeliveryStatus;
  attempts: number;
  lastResponseStatus?: number;
  lastError?: string;
  createdAt: string;
}

export const recordDeliveries: RecordWriter<'delivery'> = ({ db, tenantId, now }, run, records) =>
  db.send(sql`
    insert into webhook_deliveries (
      tenant_id, endpoint_id, id, run_id, event_type, status, attempts, last_response_status, last_error, created_at)
    select ${tenantId}, "endpointId", id, ${run.id}, coalesce("eventType", 'run.finished'), status, coalesce(attempts, 1),
      "lastResponseStatus", "lastError", ${now}
    from json_to_recordset(${withIds(records)}) as given (
      id uuid, "endpointId" text, "eventType" text, status text, attempts integer, "lastResponseStatus" integer, "lastError" text)`);

export const deliveryHandlers = {
  'webhookEndpoints.deliveries': ({ db, tenantId, params: { endpointId }, query }) =>
    readPage<string, OutboundDelivery>(
      query,
      { is: isUuid, of: ({ deliveryId }) => deliveryId },
      async (after, count) => {
        const rows = await db.query<DeliveryRow>(sql`
        select id, run_id as "runId", event_type as "eventType", status, attempts, last_response_status as "lastResponseStatus",
          last_error as "lastError", created_at as "createdAt"
        from webhook_deliveries where tenant_id = ${tenantId} and endpoint_id = ${endpointId}
          ${when(after, sql`and id < ${after}`)} ${when(query.status, sql`and status = ${query.status}`)}
        order by id desc limit ${count}`);
        return rows.map(
          ({ id, runId, eventType, status, attempts, lastResponseStatus, lastError, createdAt }) => ({
            deliveryId: id,
            endpointId,
            event: { id, type: eventType, createdAt, data: { runId } },
            status,
            attempts,
            createdAt,
            nextAttemptAt: null,
            lastAttemptAt: attempts > 0 ? createdAt : null,
            deliveredAt: status === 'delivered' ? createdAt : null,
            lastResponseStatus: lastResponseStatus ?? null,
            lastError: lastError ?? null,
          }),
        );
      },
    ),
} satisfies Partial<Handlers>;
