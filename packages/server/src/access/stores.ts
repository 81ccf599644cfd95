import type { Store } from '../data-map/store.ts';

export const accessStores: Store[] = [
  {
    table: 'tenants',
    description: 'Tenants.',
    kept: ['id', 'name', 'project_id', 'embedding_dimensions', 'created_at'],
  },
  {
    table: 'api_keys',
    description: 'API keys, as hashes. They name your staff and services, never an end user.',
    kept: [
      'tenant_id',
      'id',
      'secret_hash',
      'role',
      'is_owner',
      'principal_kind',
      'principal_id',
      'label',
      'created_by',
      'created_at',
      'expires_at',
      'revoked_at',
    ],
    domain: 'api_key',
  },
  {
    table: 'idempotency_keys',
    description: "For a day, the ids that a write made, under hashes keyed by the caller's secret.",
    kept: ['tenant_id', 'key_hash', 'request_hash', 'reference', 'expires_at'],
  },
  { table: 'schema_migrations', description: 'The migrations applied.', kept: ['name'] },
];
