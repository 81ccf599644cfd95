import type { Observation } from '@kindgi/sdk/types';
import { toDate } from '../clock.ts';
import { sql, when } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import type { RecordWriter } from '../runs/records.ts';
import { withIds } from './rows.ts';

export const recordObservations: RecordWriter<'observation'> = ({ db, tenantId, now }, run, records) => {
  if (!run.agent)
    throw badInput(records[0]?.field ?? '', "is an observation, and this is not an agent's run");
  db.send(sql`
    insert into observations (
      tenant_id, id, run_id, supervisor_id, agent_id, agent_version, conversation_id, turn_number, status, failure_code,
      failure_detail, violations, duration_ms, observed_at)
    select r.tenant_id, given.id, r.id, coalesce("supervisorId", 'app'), r.agent_id, r.agent_version, r.conversation_id,
      coalesce(c.turn_count, 0), given.status, "failureCode", "failureDetail", violations,
      greatest(0, extract(epoch from ${now}::timestamptz - r.created_at) * 1000), ${now}
    from kernel_runs r left join agent_conversations c on c.tenant_id = r.tenant_id and c.id = r.conversation_id,
      json_to_recordset(${withIds(records)}) as given (
        id uuid, "supervisorId" text, status text, "failureCode" text, "failureDetail" text, violations json)
    where r.tenant_id = ${tenantId} and r.id = ${run.id}`);
};

export const observationHandlers = {
  'observations.list'({ db, tenantId, query }) {
    const { agentId, conversationId, runId, status, since, until } = query;
    return readPage<string, Observation>(query, byId, (after, count) =>
      db.query(sql`
        select id, tenant_id as "tenantId", supervisor_id as "supervisorId", agent_id as "agentId",
          agent_version as "agentVersion", conversation_id as "conversationId", turn_number as "turnNumber", status,
          coalesce(violations, '[]') as violations, failure_code as "failureCode", failure_detail as "failureDetail",
          duration_ms as "durationMs", json_build_object('runId', run_id) as "provenanceRef", observed_at as "observedAt",
          (select coalesce(sum(cost_usd), 0)::text from cost_records c where c.tenant_id = o.tenant_id and c.run_id = o.run_id) as "costUsd"
        from observations o where tenant_id = ${tenantId} ${when(after, sql`and id < ${after}`)}
          ${when(agentId, sql`and agent_id = ${agentId}`)} ${when(conversationId, sql`and conversation_id = ${conversationId}`)}
          ${when(runId, sql`and run_id = ${runId}`)} ${when(status, sql`and status = ${status}`)}
          ${when(since, sql`and observed_at >= ${toDate(since)}`)} ${when(until, sql`and observed_at < ${toDate(until)}`)}
        order by id desc limit ${count}`),
    );
  },
} satisfies Partial<Handlers>;
