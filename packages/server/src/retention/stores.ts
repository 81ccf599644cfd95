import type { Store } from '../data-map/store.ts';

export const retentionStores: Store[] = [
  {
    table: 'purge_leftovers',
    description:
      'The ids of purged runs, facts and conversations that an erasure still finds other records through.',
    kept: ['tenant_id', 'anchor', 'anchor_id'],
  },
  {
    table: 'purge_bookmarks',
    description:
      'How far requests have got through a large backlog of records that are due, and how many remain.',
    kept: ['tenant_id', 'domain', 'grace_seconds', 'remaining', 'counted_at', 'reached'],
  },
  {
    table: 'retention_progress',
    description: 'How far scheduled sweeps and the hourly clean-up have got.',
    kept: ['job', 'state', 'holder', 'held_until'],
  },
];
