import type { JudgingItem, JudgingState, Run } from '@kindgi/sdk/types';
import { given, setWrite } from '../db/sets.ts';
import { type Sql, sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Context, Handlers, WriteCall, WriteContext } from '../http/handler.ts';
import { isTimeAndId, readPage } from '../http/paging.ts';
import { lockUnerasedRuns } from '../runs/lock.ts';
import { runErased } from '../runs/read.ts';
import { checkProject } from './project.ts';

/** Of `judging_queue q`. */
const LIVE_JUDGMENTS = sql`judgments j where j.tenant_id = q.tenant_id and j.run_id = q.run_id and j.unregistered_at is null`;

const ITEM_COLUMNS = sql`
  run_id as "runId", (select project_id from tenants t where t.id = q.tenant_id) as "projectId",
  case when subject_kind = 'flow' then subject_id else 'agent.turn' end as "flowId",
  case when subject_kind = 'agent' then subject_id end as "agentId",
  case when subject_kind = 'agent' then subject_version end as "agentVersion",
  'completed' as "runStatus", added_at as "completedAt", added_at as "addedAt", state, closed_at as "closedAt",
  closed_by as "closedBy", reason,
  (select json_agg(json_build_object('ruleId', id, 'version', version)) from unnest(rule_ids, rule_versions) rule (id, version)) as rules,
  to_json(array(select distinct id from unnest(class_ids) id where id is not null)) as "wantedClassIds",
  array_position(class_ids, null) is not null as "anyJudgment",
  (select json_build_object('total', coalesce(sum(count), 0), 'byClass', coalesce(json_agg(c) filter (where "judgeClassId" is not null), '[]'))
    from (select judge_class_id as "judgeClassId", count(*) from ${LIVE_JUDGMENTS} group by 1 order by 1) c) as progress,
  json_build_object('dismiss', state = 'open', 'reopen', state = 'dismissed' and exists (
    select from kernel_runs r
    where r.tenant_id = q.tenant_id and r.id = q.run_id and r.content_erased_at is null and r.purged_at is null)) as can`;

const offerRuns = setWrite<{
  id: string;
  kind: string;
  subject: string;
  version: string;
  dry: boolean;
  now: Date;
}>(
  (tenantId, runs) => sql`
    with ${given(runs, 'id uuid, kind text, subject text, version text, dry bool, now timestamptz')}
    select count(queue_for_judging(${tenantId}, id, kind, subject, version, dry, now)) from given
    where exists (select from judging_rules where tenant_id = ${tenantId} and enabled)`,
);

/** Offers a run that has just ended to the tenant's rules, in one statement that nothing waits for. */
export function queueForJudging(context: WriteContext, run: Run): void {
  if (run.status !== 'completed' || run.output === undefined || run.replayOf || run.evalRunId) return;
  const { id: subject, version } = run.agent ?? { id: run.flowId, version: run.flowVersion };
  const kind = run.agent ? 'agent' : 'flow';
  offerRuns(context, [{ id: run.id, kind, subject, version, dry: run.dryRun, now: context.now }]);
}

/** Closes a locked run's item once each of its rules has the judgment that it asks for. */
export function closeIfJudged({ db, tenantId, actor, now }: WriteContext, runId: string): void {
  db.send(sql`
    update judging_queue q set state = 'judged', closed_at = ${now}, closed_by = ${actor}
    where tenant_id = ${tenantId} and run_id = ${runId} and state = 'open' and not exists (
      select from unnest(class_ids) wanted
      where not exists (select from ${LIVE_JUDGMENTS} and (wanted is null or j.judge_class_id = wanted)))`);
}

const readItem = async ({ db, tenantId }: Context, runId: string): Promise<JudgingItem> =>
  (await db.first<JudgingItem>(
    sql`select ${ITEM_COLUMNS} from judging_queue q where tenant_id = ${tenantId} and run_id = ${runId}`,
  )) ?? fail(new ApiError('judging-item-not-found', `Run ${runId} is not in the judging queue.`, { runId }));

type Move = WriteCall<'judgingQueue.dismiss'> | WriteCall<'judgingQueue.reopen'>;

async function moveItem(
  call: Move,
  action: 'dismiss' | 'reopen',
  from: JudgingState,
  changes: Sql,
): Promise<JudgingItem> {
  checkProject(call);
  const { runId } = call.params;
  const [unerased] = await lockUnerasedRuns(call, [runId]);
  const { state, can } = await readItem(call, runId);
  if (state === from && !(unerased && can[action])) throw runErased(runId);
  const moved = await call.db.first(sql`
      update judging_queue set ${changes} where tenant_id = ${call.tenantId} and run_id = ${runId} and state = ${from} returning 1`);
  if (!moved) {
    const message = `This takes an item that is ${from}. The item of run ${runId} is ${state}.`;
    throw new ApiError('judging-item-not-open', message, { runId, state });
  }
  if (action === 'reopen') closeIfJudged(call, runId);
  return readItem(call, runId);
}

const repeatItem = { remember: () => ({}), recall: (call: Move) => readItem(call, call.params.runId) };

export const queueHandlers = {
  async 'judgingQueue.list'(call) {
    checkProject(call);
    const { db, tenantId, query } = call;
    const { state, agentId, ruleId, judgeClassId } = query;
    const matching = sql`
      judging_queue q where tenant_id = ${tenantId} ${when(state, sql`and state = ${state}`)}
        ${when(agentId, sql`and subject_kind = 'agent' and subject_id = ${agentId}`)}
        ${when(ruleId, sql`and rule_ids @> array[${ruleId}::uuid]`)} ${when(judgeClassId, sql`and ${judgeClassId} = any(class_ids)`)}`;
    const page = await readPage<[string, string], JudgingItem>(
      query,
      { is: isTimeAndId, of: ({ addedAt, runId }) => [addedAt, runId] },
      (after, count) =>
        db.query(sql`
          select ${ITEM_COLUMNS} from ${matching} ${when(after, sql`and (added_at, run_id) > (${after?.[0]}, ${after?.[1]})`)}
          order by added_at, run_id limit ${count}`),
    );
    return { ...page, ...(await db.one<{ total: number }>(sql`select count(*) as total from ${matching}`)) };
  },

  'judgingQueue.dismiss': {
    ...repeatItem,
    apply: (call) =>
      moveItem(
        call,
        'dismiss',
        'open',
        sql`state = 'dismissed', closed_at = ${call.now}, closed_by = ${call.actor}, reason = ${call.body.reason}`,
      ),
  },

  'judgingQueue.reopen': {
    ...repeatItem,
    apply: (call) =>
      moveItem(
        call,
        'reopen',
        'dismissed',
        sql`state = 'open', closed_at = null, closed_by = null, reason = null`,
      ),
  },
} satisfies Partial<Handlers>;
