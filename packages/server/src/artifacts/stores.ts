import type { Store } from '../data-map/store.ts';

const ofOwnerRun = {
  ties: [{ by: 'run', column: 'owner_run_id' }],
  erasure: 'delete',
  domain: 'artifact',
} satisfies Partial<Store>;

export const artifactStores: Store[] = [
  {
    ...ofOwnerRun,
    table: 'artifacts',
    description: "Stored files' names, types, tags and hashes.",
    words: ['name', 'content_type', 'hash', 'tags'],
    kept: ['tenant_id', 'id', 'owner_run_id', 'size', 'created_by', 'created_at', 'deleted_at'],
  },
  {
    ...ofOwnerRun,
    table: 'artifact_chunks',
    description: "Stored files' bytes.",
    words: ['bytes'],
    kept: ['tenant_id', 'artifact_id', 'owner_run_id', 'start'],
    counts: {},
  },
];
