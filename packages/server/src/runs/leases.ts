import type { Run } from '@kindgi/sdk/types';
import { sql } from '../db/sql.ts';
import type { Services } from '../services.ts';
import { finishRuns } from './finish.ts';
import { RUN_COLUMNS } from './read.ts';

const BATCH = 500;

/** Fails the runs whose app has gone silent, so that nothing waits for them for ever. */
export async function failLapsedRuns(services: Services): Promise<void> {
  const { database, clock, stopping } = services;
  const lapsed = sql`completed_at is null and status = 'running' and lease_until <= ${clock.now()}`;
  const tenants = await database.query<{ tenantId: string }>(
    sql`select distinct tenant_id as "tenantId" from kernel_runs where ${lapsed}`,
  );
  for (const { tenantId } of tenants) {
    for (let failed = BATCH; failed === BATCH && !stopping.aborted; ) {
      failed = await database.transaction(async (db) => {
        const runs = await db.query<Run>(sql`
          select ${RUN_COLUMNS} from kernel_runs r where tenant_id = ${tenantId} and ${lapsed} limit ${BATCH} for update skip locked`);
        const context = { services, db, tenantId, actor: 'system:leases', now: clock.now() };
        finishRuns(context, runs, {
          status: 'failed',
          reason: 'lease-lapsed',
          failureMessage: 'The run wrote nothing before its lease lapsed.',
        });
        db.afterCommit(services.erasures.runChanged);
        return runs.length;
      });
    }
  }
}
