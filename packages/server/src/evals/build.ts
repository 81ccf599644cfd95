import type { TestSet } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { newId } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { SUBJECT } from '../judging/subject.ts';
import { lockUnerasedRuns } from '../runs/lock.ts';
import { SET_COLUMNS } from './sets.ts';

const DEFAULT_MAX_CASES = 1000;

/** Copies these runs and their judgments into the set, and returns how many cases that made. */
async function copyCases(context: WriteContext, setId: string, candidateIds: string[]): Promise<number> {
  const { db, tenantId } = context;
  const runIds = await lockUnerasedRuns(context, candidateIds);
  const judged = sql`j.tenant_id = ${tenantId} and j.run_id = any(${runIds}::uuid[]) and j.unregistered_at is null`;
  // The erasure of a participant who judged takes no run, only these rows. It then either waits and finds the
  // copy of their reason, or has cleared the reason before it is read.
  db.send(sql`select from judgments j where ${judged} for share`);
  db.send(sql`
    insert into eval_case_reasons (tenant_id, set_id, run_id, judgment_id, item_key, verdict, reason, participant_id, judged_at)
    select tenant_id, ${setId}, run_id, id, item_key, verdict, reason, participant_id, created_at
    from judgments j where ${judged} and reason is not null`);
  // The share is worked out in numeric, since PostgreSQL refuses a float that underflows.
  const cases = await db.query(sql`
    with items as (
      select run_id, subject_kind, subject_id, subject_version, item_key,
        count(*) filter (where verdict = 'yes') as yes, count(*) filter (where verdict = 'no') as no,
        coalesce(sum(counts_for) filter (where verdict = 'yes'), 0) as yes_weight, sum(counts_for) as total_weight
      from judgments j left join judge_classes c on c.tenant_id = j.tenant_id and c.id = j.judge_class_id,
        coalesce(c.weight, j.weight, 1) counts_for
      where ${judged} group by 1, 2, 3, 4, 5),
    cases as (
      select run_id, ${SUBJECT} as subject,
        round(sum(yes_weight)::numeric / nullif(sum(total_weight), 0)::numeric, 15) as baseline,
        json_agg(json_build_object('key', item_key, 'yes', yes, 'no', no, 'yesWeight', yes_weight, 'totalWeight', total_weight)
          order by item_key) as items
      from items group by run_id, subject_kind, subject_id, subject_version)
    insert into eval_cases (tenant_id, set_id, run_id, subject, baseline, input, output, items)
    select tenant_id, ${setId}, run_id, subject, baseline, input, output, items
    from cases join judged_runs using (run_id) where tenant_id = ${tenantId} returning 1`);
  return cases.length;
}

export const buildHandlers = {
  'evalSuites.fromJudgments': {
    async apply(call) {
      const { db, tenantId, now, params, body } = call;
      const { version, agentId, flowId, maxCases = DEFAULT_MAX_CASES } = body;
      checkScope(call.caller, body);
      if (!agentId === !flowId) throw badInput('', 'must have one of `agentId` and `flowId`');
      if (/^\.\.?$/.test(version))
        throw badInput('version', 'must not be `.` or `..`, which no URL can name');

      const id = newId();
      const inserted = await db.first(sql`
        insert into eval_sets (tenant_id, id, suite_id, version, case_count, truncated, created_at)
        values (${tenantId}, ${id}, ${params.suiteId}, ${version}, 0, false, ${now}) on conflict do nothing returning 1`);
      if (!inserted)
        throw new ApiError('already-registered', `Test set ${params.suiteId} has had a version ${version}.`);

      const newest = await db.query<{ runId: string }>(sql`
        select distinct run_id as "runId" from judgments join judged_runs using (tenant_id, run_id)
        where tenant_id = ${tenantId} and subject_kind = ${agentId ? 'agent' : 'flow'} and subject_id = ${agentId ?? flowId}
          and unregistered_at is null and input is not null
        order by run_id desc limit ${maxCases + 1}`);
      const caseCount = await copyCases(
        call,
        id,
        newest.slice(0, maxCases).map(({ runId }) => runId),
      );
      return db.one(sql`
        update eval_sets set case_count = ${caseCount}, truncated = ${newest.length > maxCases}
        where tenant_id = ${tenantId} and id = ${id} returning ${SET_COLUMNS}`);
    },
    remember: () => ({}),
    recall: async ({ db, tenantId, params, body }) =>
      (await db.first<TestSet>(sql`
        select ${SET_COLUMNS} from eval_sets
        where tenant_id = ${tenantId} and suite_id = ${params.suiteId} and version = ${body.version}`)) ??
      fail(recordGone()),
  },
} satisfies Partial<Handlers>;
