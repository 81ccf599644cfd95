import type { ResumedRun } from '@kindgi/sdk/types';
import { findApproval } from '../approvals/read.ts';
import { requestApprovals } from '../approvals/request.ts';
import { isUuid, newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, repeatById } from '../http/handler.ts';
import { lockReadableFacts } from '../memory/write.ts';
import { appendJournal } from './journal.ts';
import { lockRunningRun, lockUnfinishedRun, setStatus } from './lock.ts';
import { recallRun } from './read.ts';

interface Waitpoint {
  id: string;
  nodeId?: string;
  approvalId?: string;
  state?: unknown;
  value?: unknown;
}

const latestWaitpoint = ({ db, tenantId }: Context, runId: string): Promise<Waitpoint | undefined> =>
  db.first(sql`
    select id, node_id as "nodeId", approval_id as "approvalId", state, value from kernel_waitpoints
    where tenant_id = ${tenantId} and run_id = ${runId} order by resumed_at desc nulls first, id desc limit 1`);

async function resumedRun(context: Context, runId: string): Promise<ResumedRun> {
  const [run, waitpoint, contents] = await Promise.all([
    recallRun(context, runId),
    latestWaitpoint(context, runId),
    context.db.first<{ input: unknown }>(
      sql`select input from kernel_run_contents where tenant_id = ${context.tenantId} and run_id = ${runId}`,
    ),
  ]);
  const approval = waitpoint?.approvalId ? await findApproval(context, waitpoint.approvalId) : undefined;
  return {
    ...run,
    ...contents,
    state: waitpoint?.state,
    value: waitpoint?.value,
    decision: approval?.decision,
  };
}

export const waitHandlers = {
  'runs.suspend': {
    async apply(call) {
      const {
        db,
        tenantId,
        now,
        body: { nodeId, state, approval },
      } = call;
      const factId = isUuid(approval?.subjectRef.factId) ? approval.subjectRef.factId : undefined;
      if (factId && approval?.subjectKind === 'memory-fact')
        await lockReadableFacts(call, [factId.toLowerCase()]);
      const { id: runId } = await lockRunningRun(call, call.params.runId);
      const waitpointId = newId();
      const [approvalId] = approval
        ? requestApprovals(call, [{ ...approval, runId, waitpointId, factId }])
        : [];
      db.send(sql`
        insert into kernel_waitpoints (tenant_id, run_id, id, node_id, approval_id, state, created_at)
        values (${tenantId}, ${runId}, ${waitpointId}, ${nodeId}, ${approvalId}, ${json(state)}, ${now})`);
      appendJournal(call, [runId], [{ kind: 'wait.suspended', nodeId }]);
      setStatus(call, runId, 'suspended');
      return { waitpointId, approvalId };
    },
    remember: repeatAsIs.remember,
    async recall(call, answer) {
      await recallRun(call, call.params.runId);
      return repeatAsIs.recall(call, answer);
    },
  },

  'runs.resume': {
    ...repeatById(resumedRun),
    async apply(call) {
      const { db, tenantId, now, body } = call;
      const { id: runId, status } = await lockUnfinishedRun(call, call.params.runId);
      if (status === 'running')
        throw new ApiError('run-not-waiting', `Run ${runId} is already running.`, { runId });
      const waitpoint = await latestWaitpoint(call, runId);
      if (body.waitpointId && body.waitpointId.toLowerCase() !== waitpoint?.id) {
        throw new ApiError('run-not-waiting', `Run ${runId} is not waiting at ${body.waitpointId}.`, {
          runId,
        });
      }
      const approvalId = waitpoint?.approvalId;
      if (approvalId && (await findApproval(call, approvalId))?.status === 'pending') {
        throw new ApiError('approval-open', `Run ${runId} waits for approval ${approvalId} to be decided.`, {
          runId,
          approvalId,
        });
      }
      if (waitpoint) {
        db.send(sql`
          update kernel_waitpoints set resumed_at = ${now}, value = coalesce(${json(body.value)}, value)
          where tenant_id = ${tenantId} and run_id = ${runId} and id = ${waitpoint.id}`);
        appendJournal(call, [runId], [{ kind: 'wait.resumed', nodeId: waitpoint.nodeId }]);
      }
      if (status === 'pending') appendJournal(call, [runId], [{ kind: 'run.started' }]);
      setStatus(call, runId, 'running');
      return resumedRun(call, runId);
    },
  },
} satisfies Partial<Handlers>;
