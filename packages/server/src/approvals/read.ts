import type { Approval, ApprovalVerdict } from '@kindgi/sdk/types';
import { toDate } from '../clock.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import { findFact } from '../memory/read.ts';
import { notBeingErased } from '../ties/fence.ts';

export const STATUS_AFTER = { approve: 'approved', reject: 'rejected', withdraw: 'withdrawn' } as const;

type ApprovalRow = Approval & { runId?: string; decidedBy?: string; rationale?: string };

const COLUMNS = sql`
  id, tenant_id as "tenantId", subject_kind as "subjectKind", coalesce(subject_ref, '{}') as "subjectRef", title,
  'admin' as "requiredRole", status, run_id as "runId", waitpoint_id as "waitTokenId", requested_by as "requestedBy",
  decided_by as "decidedBy", decided_at as "decidedAt", rationale, withdrawn_because as "withdrawnBecause",
  created_at as "createdAt", updated_at as "updatedAt"`;

function toApproval({ runId, decidedBy, rationale, ...approval }: ApprovalRow): Approval {
  const verdict = Object.entries(STATUS_AFTER).find(
    ([, status]) => status === approval.status,
  )?.[0] as ApprovalVerdict;
  return {
    ...approval,
    provenanceRef: runId ? { runId } : undefined,
    decision: decidedBy
      ? {
          decision: verdict,
          reviewerId: decidedBy.slice(decidedBy.indexOf(':') + 1),
          reviewerRoleAtDecision: 'admin',
          decidedBy,
          decidedAt: approval.decidedAt as string,
          rationale,
        }
      : undefined,
  };
}

export async function findApproval({ db, tenantId }: Context, id: string): Promise<Approval | undefined> {
  const row = await db.first<ApprovalRow>(
    sql`select ${COLUMNS} from hitl_approvals where tenant_id = ${tenantId} and id = ${id}`,
  );
  return row && toApproval(row);
}

export const readApproval = async (context: Context, approvalId: string): Promise<Approval> =>
  (await findApproval(context, approvalId)) ??
  fail(new ApiError('approval-not-found', `There is no approval ${approvalId}.`, { approvalId }));

/** The fact that an approval reviews. An approval that a run asked for reviews none, whatever it says of itself. */
export const reviewedFactId = ({ provenanceRef, subjectRef }: Approval): string | undefined =>
  provenanceRef ? undefined : (subjectRef.factId as string | undefined);

export const readHandlers = {
  'approvals.get': (call) => readApproval(call, call.params.approvalId),

  'approvals.list'({ db, tenantId, query }) {
    const { status, subjectKind, waitTokenId, createdAfter } = query;
    return readPage<string, Approval>(query, byId, async (after, count) => {
      const rows = await db.query<ApprovalRow>(sql`
        select ${COLUMNS} from hitl_approvals where tenant_id = ${tenantId} ${when(after, sql`and id < ${after}`)}
          ${when(status, status === 'pending' ? sql`and status = 'pending'` : sql`and status = ${status}`)}
          ${when(subjectKind, sql`and subject_kind = ${subjectKind}`)} ${when(waitTokenId, sql`and waitpoint_id = ${waitTokenId}`)}
          ${when(createdAfter, sql`and created_at > ${toDate(createdAfter)}`)}
        order by id desc limit ${count}`);
      return rows.map(toApproval);
    });
  },

  async 'approvals.fact'(call) {
    const approval = await readApproval(call, call.params.approvalId);
    const factId = approval.status === 'pending' && reviewedFactId(approval);
    const fact = factId && (await findFact(call, factId, notBeingErased(call.tenantId, 'f.id')));
    return fact || fail(new ApiError('fact-not-found', `Approval ${approval.id} has no fact under review.`));
  },
} satisfies Partial<Handlers>;
