import type { EvalResult, EvalResultInput } from '@kindgi/sdk/types';
import { json, sql, when } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import { type Handlers, repeatAsIs, type WriteContext } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { lockUnerasedRuns } from '../runs/lock.ts';
import { findComparison, lockOpenComparison } from './comparisons.ts';
import { byCaseId } from './sets.ts';

/** The results by their case's id, once each is known to be for a case of the set. */
async function checkResults(
  { db, tenantId }: WriteContext,
  setId: string,
  results: EvalResultInput[],
): Promise<Map<string, EvalResultInput>> {
  const cases = await db.query<{ id: string }>(sql`
    select run_id as id from eval_cases
    where tenant_id = ${tenantId} and set_id = ${setId} and run_id = any(${results.map(({ caseId }) => caseId)}::uuid[])`);
  const known = new Set(cases.map(({ id }) => id));
  const byCase = new Map<string, EvalResultInput>();
  for (const [index, result] of results.entries()) {
    const id = result.caseId.toLowerCase();
    if ((result.score === undefined) === (result.error === undefined))
      throw badInput(`results[${index}]`, 'must have one of `score` and `error`');
    if (!known.has(id))
      throw badInput(`results[${index}].caseId`, "is not a case of this comparison's test set");
    if (byCase.has(id)) throw badInput(`results[${index}].caseId`, 'is in this request twice');
    byCase.set(id, result);
  }
  return byCase;
}

export const resultHandlers = {
  'evalRuns.record': {
    ...repeatAsIs,
    async apply(call) {
      const { db, tenantId, params, body } = call;
      const byCase = await checkResults(call, await lockOpenComparison(call, params.runId), body.results);
      const runIds = await lockUnerasedRuns(call, [...byCase.keys()]);
      const results = runIds.map((id) => byCase.get(id) as EvalResultInput);
      db.send(sql`
        insert into eval_results (tenant_id, eval_run_id, run_id, score, output, note, error)
        select ${tenantId}, ${params.runId}, * from unnest(
          ${runIds}::uuid[], ${results.map(({ score }) => score)}::double precision[], ${results.map(({ output }) => json(output))}::json[],
          ${results.map(({ note }) => note)}::text[], ${results.map(({ error }) => error)}::text[])
        on conflict (tenant_id, eval_run_id, run_id) do update
        set score = excluded.score, output = excluded.output, note = excluded.note, error = excluded.error`);
      return { recorded: runIds.length, erased: byCase.size - runIds.length };
    },
  },

  async 'evalRuns.results'(call) {
    const { runId } = await findComparison(call, call.params.runId);
    return readPage<string, EvalResult>(call.query, byCaseId, async (after, count) => {
      const results = await call.db.query<EvalResult>(sql`
        select r.run_id as "caseId", r.score, r.output, r.note, r.error, case when c.input is null then true end as erased
        from eval_results r join eval_runs e on e.tenant_id = r.tenant_id and e.id = r.eval_run_id
          join eval_cases c on c.tenant_id = r.tenant_id and c.set_id = e.set_id and c.run_id = r.run_id
        where r.tenant_id = ${call.tenantId} and r.eval_run_id = ${runId} ${when(after, sql`and r.run_id > ${after}`)}
        order by r.run_id limit ${count}`);
      return results.map((result) => (result.erased ? { caseId: result.caseId, erased: true } : result));
    });
  },
} satisfies Partial<Handlers>;
