import type { Approval, ApprovalDecision, CompleteApprovalResult } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { json, sql } from '../db/sql.ts';
import { startErasure } from '../erasure/start.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { UNLEDGERED } from '../ledger/entries.ts';
import { recordInLedger } from '../ledger/record.ts';
import { lockRun } from '../runs/lock.ts';
import { findApproval, readApproval, reviewedFactId, STATUS_AFTER } from './read.ts';

const resultOf = (approval: Approval): CompleteApprovalResult => ({
  kind: 'terminal',
  approval,
  decision: { ...(approval.decision as ApprovalDecision), id: approval.id, approvalId: approval.id },
  waitpointResolved: approval.waitTokenId !== undefined,
});

const alreadyClosed = (approvalId: string): ApiError =>
  new ApiError('approval-terminal', `Approval ${approvalId} is no longer open.`, { approvalId });

export const decideHandlers = {
  'approvals.complete': {
    async apply(call) {
      const {
        db,
        tenantId,
        actor,
        now,
        body: { decision, rationale, value },
      } = call;
      const approval = await readApproval(call, call.params.approvalId);
      if (approval.status !== 'pending') throw alreadyClosed(approval.id);
      const runId = approval.provenanceRef?.runId;
      const factId = reviewedFactId(approval);
      if (factId && decision === 'withdraw')
        throw badInput('decision', "must be approve or reject for a fact's review");

      // The run or fact first, as an erasure takes them.
      if (runId) await lockRun(call, runId, 'update');
      if (factId) {
        db.send(sql`
          update memory_facts set in_review = ${decision !== 'approve'}, reviewed_for = null
          where tenant_id = ${tenantId} and id = ${factId}`);
      }
      const decided = await db.first<{ factId?: string }>(sql`
        update hitl_approvals
        set status = ${STATUS_AFTER[decision]}, decided_by = ${actor}, decided_at = ${now}, updated_at = ${now}, rationale = ${rationale}
        where tenant_id = ${tenantId} and id = ${approval.id} and status = 'pending' returning fact_id as "factId"`);
      if (!decided) throw alreadyClosed(approval.id);

      if (runId) {
        db.send(sql`
          update kernel_waitpoints set value = ${json(value)} where tenant_id = ${tenantId} and run_id = ${runId} and id = ${approval.waitTokenId}`);
      }
      audit(call, {
        kind: 'hitl-decision',
        outcome: decision === 'approve' ? 'allowed' : 'denied',
        runId,
        factId: decided.factId,
        detail: { approvalId: approval.id, subjectKind: approval.subjectKind, decision },
        words: rationale === undefined ? undefined : { rationale },
      });
      if (factId && decision === 'reject') await startErasure(call, { factId });
      return resultOf(await readApproval(call, approval.id));
    },
    remember: () => ({}),
    async recall(call) {
      // The first try may have started a fact's erasure, and then failed to write the ledger.
      const unledgered = await call.db.query<{ id: string }>(
        sql`select id from erasures where tenant_id = ${call.tenantId} and selector_kind = 'fact' and ${UNLEDGERED}`,
      );
      recordInLedger(
        call,
        unledgered.map(({ id }) => id),
        'synced',
      );
      return resultOf((await findApproval(call, call.params.approvalId)) ?? fail(recordGone()));
    },
  },
} satisfies Partial<Handlers>;
