import type { Run } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { given, isGiven, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { queueForJudging } from '../judging/queue.ts';
import { appendJournal, type NewEntry } from './journal.ts';
import { type LockedRun, lockRunningRun, lockUnfinishedRun, withoutLock } from './lock.ts';
import { repeatRun } from './read.ts';
import { journalOf, storeRecords } from './records.ts';

export interface Ending {
  status: 'completed' | 'failed' | 'cancelled';
  /** Why the server ended it. */
  reason?: 'erased' | 'lease-lapsed';
  output?: unknown;
  failureMessage?: string;
  /** The journal's last entries before the one that ends it. */
  entries?: NewEntry[];
}

interface EndedRun {
  id: string;
  status: Ending['status'];
  code?: string;
  /** Apart from `output`, which may be JSON's null. */
  has_output: boolean;
  output?: unknown;
  message?: string;
  now: Date;
}

const endRuns = setWrite<EndedRun>(
  (tenantId, runs) => sql`
    with ${given(runs, 'id uuid, status text, code text, has_output bool, output json, message text, now timestamptz')},
    contents as (
      update kernel_run_contents set output = case when has_output then coalesce(given.output, 'null') end, failure_message = message
      from given where tenant_id = ${tenantId} and ${isGiven('run_id')} and (has_output or message is not null))
    update kernel_runs r set status = given.status, failure_code = code, completed_at = now, updated_at = now, lease_until = null
    from given where tenant_id = ${tenantId} and ${isGiven('r.id')}`,
);

/** The one way a run ends. The caller has locked the runs, and found them unfinished. */
export function finishRuns(context: WriteContext, runs: Run[], ending: Ending): Run[] {
  if (runs.length === 0) return [];
  const { db, tenantId, now } = context;
  const { status, reason, output, failureMessage, entries = [] } = ending;
  const failureCode = status === 'failed' ? (reason ?? 'run-failed') : undefined;
  const end = {
    status,
    code: failureCode,
    has_output: output !== undefined,
    output,
    message: failureMessage,
    now,
  };
  const runIds = runs.map(({ id }) => id);
  endRuns(
    context,
    runIds.map((id) => ({ id, ...end })),
  );
  appendJournal(context, runIds, [...entries, { kind: `run.${status}`, reason }]);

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
  const completedAt = now.toISOString();
  return runs.map((run) => ({
    ...run,
    status,
    updatedAt: completedAt,
    completedAt,
    output,
    failureMessage,
    failure,
  }));
}

const finishRun = (context: WriteContext, locked: LockedRun, ending: Ending): Run =>
  finishRuns(context, [withoutLock(locked)], ending)[0] as Run;

export const finishHandlers = {
  'runs.end': {
    ...repeatRun,
    shares: true,
    async apply(call) {
      const { records = [], status, output, failureMessage } = call.body;
      if (failureMessage !== undefined && status !== 'failed')
        throw badInput('failureMessage', 'goes with the status `failed` only');
      const run = await lockRunningRun(call, call.params.runId);
      const entries = journalOf(records);
      await storeRecords(call, run, records);
      const ended = finishRun(call, run, { status, output, failureMessage, entries });
      queueForJudging(call, ended);
      return ended;
    },
  },

  'runs.cancel': {
    ...repeatRun,
    apply: async (call) =>
      finishRun(call, await lockUnfinishedRun(call, call.params.runId), { status: 'cancelled' }),
  },
} satisfies Partial<Handlers>;
