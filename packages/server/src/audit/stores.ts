import { heldEvents } from '../compliance/holds.ts';
import type { Store } from '../data-map/store.ts';

export const auditStores: Store[] = [
  {
    table: 'audit_events',
    description: 'The audit trail. An event stays, without its text.',
    words: ['words'],
    identity: ['participant_id'],
    kept: [
      'tenant_id',
      'id',
      'kind',
      'occurred_at',
      'actor',
      'outcome',
      'run_id',
      'fact_id',
      'agent_id',
      'flow_id',
      'detail',
    ],
    ties: [
      { by: 'run', column: 'run_id', clears: ['words'] },
      { by: 'fact', column: 'fact_id', clears: ['words'] },
      { by: 'participant', column: 'participant_id', since: 'occurred_at' },
    ],
    erasure: 'blank',
    held: ({ classifier }) => classifier && heldEvents(classifier),
  },
];
