import { sql } from '../db/sql.ts';
import type { PurgeEffect } from '../retention/domain.ts';

export const approvalPurgeEffects: PurgeEffect[] = [
  {
    // The review of a purged fact has nothing left to decide.
    of: 'fact',
    table: 'hitl_approvals',
    column: 'fact_id',
    set: (now) => ({
      status: sql`case when status = 'pending' then 'withdrawn' else status end`,
      subject_ref: sql`null`,
      rationale: sql`null`,
      updated_at: sql`${now}`,
    }),
  },
];
