import type { Provenance, ProvenanceDag, Run } from '@kindgi/sdk/types';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail, recordGone } from '../http/errors.ts';
import { type Context, type Handlers, repeatById } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';

/** Of `kernel_runs r`. */
export const RUN_COLUMNS = sql`
  r.id, r.tenant_id as "tenantId", r.flow_id as "flowId", r.flow_version as "flowVersion",
  case when r.agent_id is not null then
    json_build_object('id', r.agent_id, 'version', r.agent_version, 'conversationId', r.conversation_id) end as agent,
  case when r.trigger_id is not null then
    json_build_object('triggerId', r.trigger_id, 'kind', 'webhook', 'fireId', r.fire_id) end as trigger,
  r.status, r.dry_run as "dryRun", r.parent_run_id as "parentRunId", r.replay_of as "replayOf", r.eval_run_id as "evalRunId",
  r.created_at as "createdAt", r.updated_at as "updatedAt", r.completed_at as "completedAt", r.content_erased_at as "contentErasedAt"`;

const FAILURE_COLUMNS = sql`
  c.failure_message as "failureMessage",
  case when c.failure_message is not null then json_build_object('code', r.failure_code, 'message', c.failure_message) end as failure`;

const RUNS_WITH_CONTENTS = sql`
  kernel_runs r left join kernel_run_contents c on c.tenant_id = r.tenant_id and c.run_id = r.id and r.content_erased_at is null`;

export const runNotFound = (runId: string): ApiError =>
  new ApiError('run-not-found', `There is no run ${runId}.`, { runId });

export const runErased = (runId: string): ApiError =>
  new ApiError('run-erased', `Run ${runId} was erased, so nothing more is written to it or from it.`, {
    runId,
  });

const findRun = ({ db, tenantId }: Context, id: string): Promise<Run | undefined> =>
  db.first(sql`
    select ${RUN_COLUMNS}, c.output, ${FAILURE_COLUMNS} from ${RUNS_WITH_CONTENTS}
    where r.tenant_id = ${tenantId} and r.id = ${id} and r.purged_at is null`);

export const readRun = async (context: Context, id: string): Promise<Run> =>
  (await findRun(context, id)) ?? fail(runNotFound(id));

/** The run of a repeated write, unless it has been erased or purged since. */
export async function recallRun(context: Context, id: string): Promise<Run> {
  const run = (await findRun(context, id)) ?? fail(recordGone());
  return run.contentErasedAt ? fail(runErased(id)) : run;
}

export const repeatRun = repeatById(recallRun);

export const readHandlers = {
  'runs.get': (call) => readRun(call, call.params.runId),

  'runs.list'({ db, tenantId, query }) {
    const {
      status,
      agentId,
      parentRunId,
      topLevel,
      evalRunId,
      triggerId,
      replays = 'exclude',
      include,
    } = query;
    const unfinished = status === 'pending' || status === 'running' || status === 'suspended';
    return readPage<string, Run>(query, byId, (after, count) =>
      db.query(sql`
        select ${RUN_COLUMNS}, ${when(include, sql`c.output,`)} ${FAILURE_COLUMNS} from ${RUNS_WITH_CONTENTS}
        where r.tenant_id = ${tenantId} and r.purged_at is null ${when(after, sql`and r.id < ${after}`)}
          ${when(status, sql`and r.status = ${status}`)} ${when(unfinished, sql`and r.completed_at is null`)}
          ${when(agentId, sql`and r.agent_id = ${agentId}`)} ${when(evalRunId, sql`and r.eval_run_id = ${evalRunId}`)}
          ${when(parentRunId, sql`and r.parent_run_id = ${parentRunId}`)} ${when(topLevel, sql`and r.parent_run_id is null`)}
          ${when(triggerId, sql`and r.trigger_id = ${triggerId}`)}
          ${when(replays !== 'include', sql`and (r.replay_of is not null) = ${replays === 'only'}`)}
        order by r.id desc limit ${count}`),
    );
  },

  async 'provenance.get'(call): Promise<Provenance> {
    const {
      db,
      tenantId,
      params: { runId },
    } = call;
    const run = await findRun(call, runId);
    const parts = await db.query<{ id: string; dag: ProvenanceDag; createdAt: string }>(sql`
      select id, dag, created_at as "createdAt" from provenance_records where tenant_id = ${tenantId} and run_id = ${runId} order by id`);
    if (!run || run.contentErasedAt || !parts[0])
      throw new ApiError('provenance-not-found', `Run ${runId} has no provenance.`, { runId });
    return {
      ...parts[0],
      runId: run.id,
      tenantId,
      version: '1',
      flowRef: { id: run.flowId, version: run.flowVersion },
      dag: { nodes: parts.flatMap(({ dag }) => dag.nodes), edges: parts.flatMap(({ dag }) => dag.edges) },
    };
  },
} satisfies Partial<Handlers>;
