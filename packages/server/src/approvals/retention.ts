import { sql } from '../db/sql.ts';
import type { PurgeEffect } from '../retention/domain.ts';

export const approvalPurgeEffects: PurgeEffect[] = [
  {
    // The review of a purged fact has nothing left to decide. A run's approval that cites the fact is that run's own.
    of: 'fact',
    table: 'hitl_approvals',
    column: 'fact_id',
    where: 'run_id is null',
    set: (now) => ({
      status: sql`case when status = 'pending' then 'withdrawn' else status end`,
      subject_ref: sql`null`,
      rationale: sql`null`,
      updated_at: sql`${now}`,
    }),
  },
];
