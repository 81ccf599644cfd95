import type { Store } from '../data-map/store.ts';

export const registryStores: Store[] = [
  {
    table: 'registry_entries',
    description: 'Definitions that your developers registered. Each is purged under its own domain.',
    kept: [
      'tenant_id',
      'id',
      'domain',
      'name',
      'version',
      'org_name',
      'org_entry_id',
      'spec',
      'created_at',
      'unregistered_at',
    ],
  },
];
