import type { Store } from '../data-map/store.ts';

export const policyStores: Store[] = [
  {
    table: 'policies',
    description: 'Every version of each policy.',
    kept: [
      'tenant_id',
      'id',
      'policy_id',
      'version',
      'kind',
      'domain',
      'grace_seconds',
      'description',
      'spec',
      'created_at',
      'unregistered_at',
    ],
    domain: 'policy',
  },
];
