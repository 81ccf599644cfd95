import type { EvalCaseScore, EvalRun, EvalRunStatus, EvalSummary } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { isUuid, newId } from '../db/ids.ts';
import { json, sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, type WriteContext } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { lockSetId } from './sets.ts';

/** A comparison is hidden with its test set. */
const COMPARISONS = sql`eval_runs e join eval_sets s on s.tenant_id = e.tenant_id and s.id = e.set_id and s.unregistered_at is null`;

const COMPARISON_COLUMNS = sql`
  e.id as "runId", e.tenant_id as "tenantId", s.suite_id as "suiteId", s.version as "suiteVersion", 'judged' as kind,
  e.candidate, e.status, false as "dryRun", e.started_at as "startedAt", e.completed_at as "completedAt"`;

const comparisonNotFound = (runId: string): ApiError =>
  new ApiError('eval-run-not-found', `There is no comparison ${runId}.`, { runId });

export const findComparison = async ({ db, tenantId }: Context, id: string): Promise<EvalRun> =>
  (await db.first<EvalRun>(
    sql`select ${COMPARISON_COLUMNS} from ${COMPARISONS} where e.tenant_id = ${tenantId} and e.id = ${id}`,
  )) ?? fail(comparisonNotFound(id));

/** Locks a comparison that has not ended, and its test set. Returns the set's id. */
export async function lockOpenComparison({ db, tenantId }: WriteContext, id: string): Promise<string> {
  const found = await db.first<{ setId: string; status: EvalRunStatus }>(sql`
    select s.id as "setId", e.status from ${COMPARISONS} where e.tenant_id = ${tenantId} and e.id = ${id}
    for share of s for update of e`);
  if (!found) throw comparisonNotFound(id);
  if (found.status !== 'running')
    throw new ApiError('run-already-terminal', `Comparison ${id} has ended: it is ${found.status}.`, {
      runId: id,
    });
  return found.setId;
}

const readScores = ({ db, tenantId }: Context, id: string): Promise<EvalCaseScore[]> =>
  db.query(sql`
    select c.run_id as "caseId", case when c.input is null then true end as erased,
      case when c.input is not null then c.baseline end as baseline, r.score,
      case when r.run_id is not null and r.score is null then true end as failed
    from eval_runs e join eval_cases c on c.tenant_id = e.tenant_id and c.set_id = e.set_id
      left join eval_results r on r.tenant_id = e.tenant_id and r.eval_run_id = e.id and r.run_id = c.run_id and c.input is not null
    where e.tenant_id = ${tenantId} and e.id = ${id} order by c.run_id`);

function mean(values: (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : undefined;
}

function sumUp(
  perCase: EvalCaseScore[],
): Pick<EvalSummary, 'cases' | 'errors' | 'stopped' | 'erased' | 'metrics'> {
  const cases = perCase.filter(({ erased }) => !erased);
  const scored = cases.filter(({ score }) => score !== undefined);
  const errors = cases.filter(({ failed }) => failed).length;
  return {
    cases: cases.length,
    errors,
    stopped: cases.length - scored.length - errors,
    erased: perCase.length - cases.length || undefined,
    metrics: {
      baseline: mean(scored.map(({ baseline }) => baseline)),
      candidate: mean(scored.map(({ score }) => score)),
    },
  };
}

/** The summary is never stored, so it follows every later erasure. */
async function readComparison(context: Context, id: string): Promise<EvalRun> {
  const comparison = await findComparison(context, id);
  const { runId, status, completedAt, suiteId, suiteVersion, candidate } = comparison;
  if (!completedAt || !candidate) return comparison;
  const perCase = await readScores(context, id);
  const suite = { id: suiteId, version: suiteVersion };
  const summary = { evalRunId: runId, status, completedAt, suite, candidate, ...sumUp(perCase) };
  return { ...comparison, result: { summary, perCase } };
}

export const comparisonHandlers = {
  'evalSuites.run': {
    ...repeatAsIs,
    async apply(call) {
      const { agentRef, flowRef, suiteVersion } = call.body;
      checkScope(call.caller, call.body);
      if (!agentRef === !flowRef) throw badInput('', 'must have one of `agentRef` and `flowRef`');
      const candidate = agentRef
        ? { kind: 'agent', id: agentRef.agentId, version: agentRef.version }
        : { kind: 'flow', id: flowRef?.flowId, version: flowRef?.version };
      const setId = await lockSetId(call, { suiteId: call.params.suiteId, version: suiteVersion });
      const runId = newId();
      call.db.send(sql`
        insert into eval_runs (tenant_id, id, set_id, candidate, status, started_at)
        values (${call.tenantId}, ${runId}, ${setId}, ${json(candidate)}, 'running', ${call.now})`);
      return { runId };
    },
  },

  'evalRuns.list': ({ db, tenantId, query }) =>
    readPage<string, EvalRun>(query, { is: isUuid, of: ({ runId }) => runId }, (after, count) =>
      db.query(sql`
        select ${COMPARISON_COLUMNS} from ${COMPARISONS}
        where e.tenant_id = ${tenantId} ${when(after, sql`and e.id < ${after}`)} ${when(query.suiteId, sql`and s.suite_id = ${query.suiteId}`)}
        order by e.id desc limit ${count}`),
    ),

  'evalRuns.get': (call) => readComparison(call, call.params.runId),

  'evalRuns.end': {
    async apply(call) {
      const { runId } = call.params;
      await lockOpenComparison(call, runId);
      const { cases, errors, stopped } = sumUp(await readScores(call, runId));
      const unscored = errors + stopped;
      const status: EvalRunStatus = unscored === 0 ? 'completed' : unscored < cases ? 'partial' : 'failed';
      call.db.send(
        sql`update eval_runs set status = ${status}, completed_at = ${call.now} where tenant_id = ${call.tenantId} and id = ${runId}`,
      );
      return readComparison(call, runId);
    },
    remember: () => ({}),
    recall: (call) => readComparison(call, call.params.runId),
  },
} satisfies Partial<Handlers>;
