import type { Store } from '../data-map/store.ts';
import { sql } from '../db/sql.ts';

export const approvalStores: Store[] = [
  {
    table: 'hitl_approvals',
    description: 'Approvals. The title, the status and who decided stay.',
    words: ['subject_ref', 'rationale'],
    kept: [
      'tenant_id',
      'id',
      'run_id',
      'waitpoint_id',
      'fact_id',
      'subject_kind',
      'title',
      'status',
      'requested_by',
      'decided_by',
      'decided_at',
      'withdrawn_because',
      'created_at',
      'updated_at',
    ],
    ties: [
      { by: 'run', column: 'run_id' },
      { by: 'fact', column: 'fact_id' },
    ],
    erasure: 'blank',
    // The review of an erased fact has nothing left to decide.
    marks: (now) => ({
      status: sql`case when status = 'pending' and run_id is null then 'withdrawn' else status end`,
      updated_at: sql`${now}`,
    }),
  },
];
