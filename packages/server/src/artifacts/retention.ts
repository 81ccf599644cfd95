import { sql } from '../db/sql.ts';
import type { DomainSource } from '../retention/domain.ts';
import { MAX_FILE_BYTES } from './form.ts';

export const artifactDomains: DomainSource[] = [
  {
    domain: 'artifact',
    table: 'artifacts',
    since: 'deleted_at',
    async purge({ db, tenantId }, ids) {
      const { bytes } = await db.one<{ bytes: number }>(sql`
        with purged as (delete from artifacts where tenant_id = ${tenantId} and id = any(${ids}::uuid[]) returning size)
        select sum(size) as bytes from purged`);
      // The sweep counts records, not bytes. It answers this with a smaller batch, and one file always fits.
      if (bytes > MAX_FILE_BYTES)
        throw new RangeError('These files are too large for one short transaction.');
      db.send(
        sql`delete from artifact_chunks where tenant_id = ${tenantId} and artifact_id = any(${ids}::uuid[])`,
      );
    },
  },
];
