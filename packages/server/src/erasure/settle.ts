// Settle: end, or wait for, the reached runs that could still write.
import type { Run } from '@kindgi/sdk/types';
import { after, MINUTE } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { finishRuns } from '../runs/finish.ts';
import { RUN_COLUMNS } from '../runs/read.ts';
import { reachByPage, unsettledTrees } from './read-trees.ts';
import { addCounts, type Step, waitFor } from './record.ts';
import { idsOf, type ReachedTree, type TreeRun, unfinishedIn } from './run-tree.ts';

const LONGEST_EXECUTING_WAIT_MS = 15 * MINUTE;

export async function cancelRuns(step: Step, runIds: string[]): Promise<void> {
  if (runIds.length === 0) return;
  // An update, since a lock would not keep out another erasure in this transaction.
  const unfinished = await step.db.query<Run>(sql`
    update kernel_runs r set completed_at = ${step.now}
    where tenant_id = ${step.tenantId} and id = any(${runIds}::uuid[]) and (completed_at is null) is true
    returning ${RUN_COLUMNS}`);
  const cancelled = finishRuns(step, unfinished, { status: 'cancelled', reason: 'erased' });
  addCounts(step, { kernel_runs_cancelled: cancelled.length });
}

/** Reads hide what is tied to the name. A sub-agent's messages are the person's words too, and the wait may be long. */
async function hideOwnRuns(step: Step): Promise<void> {
  const { db, tenantId, name } = step;
  const untiedIn = ({ own }: ReachedTree): string[] =>
    idsOf(own.filter(({ names }) => !names.includes(name)));
  for await (const { trees } of reachByPage(step, untiedIn)) {
    db.send(sql`
      insert into ties (tenant_id, name, anchor, anchor_id, created_at)
      select tenant_id, ${name}, 'run', id, created_at from kernel_runs
      where tenant_id = ${tenantId} and id = any(${trees.flat()}::uuid[]) for key share on conflict do nothing`);
  }
}

export async function settle(step: Step): Promise<void> {
  const { erasure, now, services } = step;
  const mayWaitUntil = (deadline: string): boolean =>
    !erasure.forced && !erasure.replayedAt && now < new Date(deadline);
  const trees = await unsettledTrees(step);
  const flowIn = ({ shared }: ReachedTree): TreeRun | undefined => shared.find((run) => !run.finished);
  const shared = trees.filter(flowIn);
  const own = trees.filter((tree) => !flowIn(tree)).flatMap(unfinishedIn);
  const executing = own.filter((run) => run.status === 'running');
  await cancelRuns(step, idsOf(own.filter((run) => run.status !== 'running')));

  if (shared[0] || executing[0]) await hideOwnRuns(step);
  if (shared[0]) {
    erasure.sharedRunId = flowIn(shared[0])?.id;
    erasure.sharedUntil ??= after(now, services.settings.sharedWaitMs).toISOString();
    if (mayWaitUntil(erasure.sharedUntil)) {
      erasure.status = 'waiting-on-run';
      return waitFor(step, 'shared-run', erasure.sharedUntil, erasure.sharedRunId);
    }
    await cancelRuns(step, idsOf(shared.flatMap(unfinishedIn)));
  }
  if (executing[0]) {
    erasure.executingUntil ??= after(now, LONGEST_EXECUTING_WAIT_MS).toISOString();
    if (mayWaitUntil(erasure.executingUntil))
      return waitFor(step, 'run-executing', erasure.executingUntil, executing[0].id);
    await cancelRuns(step, idsOf(executing));
  }
  erasure.phase = 'erase';
}
