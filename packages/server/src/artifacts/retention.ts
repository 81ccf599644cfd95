import { sql } from '../db/sql.ts';
import type { DomainSource } from '../retention/domain.ts';
import { MAX_FILE_BYTES } from './form.ts';

export const artifactDomains: DomainSource[] = [
  {
    domain: 'artifact',
    table: 'artifacts',
    since: 'deleted_at',
    weight: { column: 'size', perBatch: MAX_FILE_BYTES },
    purge({ db, tenantId }, ids) {
      db.send(sql`delete from artifact_chunks where tenant_id = ${tenantId} and artifact_id = any(${ids})`);
      db.send(sql`delete from artifacts where tenant_id = ${tenantId} and id = any(${ids})`);
    },
  },
];
