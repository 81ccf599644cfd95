import type { ApprovalRequest } from '@kindgi/sdk/types';
import { newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';

export type NewApproval = ApprovalRequest & { runId?: string; waitpointId?: string; factId?: string };

/** Opens approvals, and returns their ids. The run or fact of each must be locked. */
export function requestApprovals(
  { db, tenantId, actor, now }: WriteContext,
  approvals: NewApproval[],
): string[] {
  const rows = approvals.map((approval) => ({ ...approval, id: newId() }));
  db.send(sql`
    insert into hitl_approvals
      (id, run_id, waitpoint_id, fact_id, subject_kind, title, subject_ref, tenant_id, status, requested_by, created_at, updated_at)
    select *, ${tenantId}, 'pending', ${actor}, ${now}, ${now} from json_to_recordset(${json(rows)})
      as approval (id uuid, "runId" uuid, "waitpointId" uuid, "factId" uuid, "subjectKind" text, title text, "subjectRef" json)`);
  return rows.map(({ id }) => id);
}
