import type { CostRecord } from '@kindgi/sdk/types';
import { toDate } from '../clock.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import type { RecordWriter } from '../runs/records.ts';
import { withIds } from './rows.ts';

const CATEGORY = 'llm.inference';

const COST_COLUMNS = sql`
  id, tenant_id as "tenantId", ${CATEGORY}::text as category, 1 as quantity, 'call' as unit, run_id as "runId",
  conversation_id as "conversationId", agent_id as "agentId", provider_id as "providerId", model,
  cost_usd::double precision as "costUsd", status, usage, occurred_at as "occurredAt",
  case when error_message is not null then json_build_object('message', error_message) end as error`;

export const recordModelCalls: RecordWriter<'model-call'> = ({ db, tenantId, now }, run, records) =>
  db.send(sql`
    insert into cost_records (
      tenant_id, id, run_id, agent_id, conversation_id, provider_id, model, cost_usd, usage, status, error_message, occurred_at)
    select ${tenantId}, id, ${run.id}, ${run.agent?.id}, ${run.conversationId}, "providerId", model, "costUsd", usage,
      case when error is null then 'ok' else 'failed' end, error ->> 'message', ${now}
    from json_to_recordset(${withIds(records)}) as given (
      id uuid, "providerId" text, model text, "costUsd" numeric, usage json, error json)`);

export const costHandlers = {
  'cost.records.list'({ db, tenantId, query }) {
    const { runId, conversationId, agentId, category = CATEGORY, from, to } = query;
    return readPage<string, CostRecord>(query, byId, (after, count) =>
      db.query(sql`
        select ${COST_COLUMNS} from cost_records
        where tenant_id = ${tenantId} and ${category === CATEGORY} ${when(after, sql`and id < ${after}`)}
          ${when(runId, sql`and run_id = ${runId}`)} ${when(conversationId, sql`and conversation_id = ${conversationId}`)}
          ${when(agentId, sql`and agent_id = ${agentId}`)}
          ${when(from, sql`and occurred_at >= ${toDate(from)}`)} ${when(to, sql`and occurred_at < ${toDate(to)}`)}
        order by id desc limit ${count}`),
    );
  },

  'cost.records.get': async ({ db, tenantId, params: { recordId } }) =>
    (await db.first<CostRecord>(
      sql`select ${COST_COLUMNS} from cost_records where tenant_id = ${tenantId} and id = ${recordId}`,
    )) ?? fail(new ApiError('cost-record-not-found', `There is no cost record ${recordId}.`, { recordId })),
} satisfies Partial<Handlers>;
