import type { Run } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { json, sql, when } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { queueForJudging } from '../judging/queue.ts';
import type { KeptEntry } from './journal.ts';
import { lockRunningRun, lockUnfinishedRun } from './lock.ts';
import { RUN_COLUMNS, repeatRun } from './read.ts';
import { storeRecords } from './records.ts';

export interface Ending {
  status: 'completed' | 'failed' | 'cancelled';
  /** Why the server ended it. */
  reason?: 'erased' | 'lease-lapsed';
  output?: unknown;
  failureMessage?: string;
}

/** The one way a run ends. Returns those that it ended: a run that had finished already is left as it was. */
export async function finishRuns(context: WriteContext, runIds: string[], ending: Ending): Promise<Run[]> {
  const { db, tenantId, now } = context;
  const { status, reason, output, failureMessage } = ending;
  const failureCode = status === 'failed' ? (reason ?? 'run-failed') : undefined;
  const entry: KeptEntry = { kind: `run.${status}`, reason };
  const runs = await db.query<Run>(sql`
    with r as (
      update kernel_runs set status = ${status}, failure_code = ${failureCode}, completed_at = ${now}, updated_at = ${now},
        lease_until = null, journal_length = journal_length + 1
      where tenant_id = ${tenantId} and id = any(${runIds}) and completed_at is null returning *),
    ${when(
      output !== undefined || failureMessage !== undefined,
      sql`contents as (
      update kernel_run_contents set output = ${json(output)}, failure_message = ${failureMessage}
      where tenant_id = ${tenantId} and run_id = any(array(select id from r))),`,
    )}
    journal as (
      insert into kernel_journal (tenant_id, run_id, last_sequence, entries, created_at)
      select tenant_id, id, journal_length - 1, ${json([entry])}, ${now} from r)
    select ${RUN_COLUMNS} from r`);
  if (runs.length === 0) return runs;

  // Only a suspended run has an open approval, and it can only be cancelled.
  if (status === 'cancelled') {
    db.send(sql`
      update hitl_approvals set status = 'withdrawn', withdrawn_because = 'run-cancelled', updated_at = ${now}
      where tenant_id = ${tenantId} and run_id = any(${runIds}) and status = 'pending'`);
  }
  audit(
    context,
    runs.map(({ id, agent, flowId, dryRun, parentRunId, replayOf, evalRunId }) => ({
      kind: 'run-outcome',
      outcome: status === 'completed' ? 'succeeded' : 'failed',
      runId: id,
      agentId: agent?.id,
      flowId,
      detail: { status, reason, dryRun, parentRunId, replayOf, evalRunId },
      words: failureMessage === undefined || reason ? undefined : { failureMessage },
    })),
  );
  const failure =
    failureCode && failureMessage !== undefined ? { code: failureCode, message: failureMessage } : undefined;
  return runs.map((run) => ({ ...run, output, failureMessage, failure }));
}

const finishRun = async (context: WriteContext, runId: string, ending: Ending): Promise<Run> =>
  (await finishRuns(context, [runId], ending))[0] as Run;

export const finishHandlers = {
  'runs.end': {
    ...repeatRun,
    async apply(call) {
      const { records = [], ...ending } = call.body;
      if (ending.failureMessage !== undefined && ending.status !== 'failed')
        throw badInput('failureMessage', 'goes with the status `failed` only');
      const run = await lockRunningRun(call, call.params.runId);
      await storeRecords(call, run, records);
      const ended = await finishRun(call, run.id, ending);
      queueForJudging(call, ended);
      return ended;
    },
  },

  'runs.cancel': {
    ...repeatRun,
    apply: async (call) =>
      finishRun(call, (await lockUnfinishedRun(call, call.params.runId)).id, { status: 'cancelled' }),
  },
} satisfies Partial<Handlers>;
