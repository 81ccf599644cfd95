import { sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import type { DomainSource, PurgeEffect } from '../retention/domain.ts';
import type { Ids } from '../retention/ids.ts';
import { closeAsErased } from './stores.ts';

/** A run's copy goes with its last judgment. The copy is locked first, so that a judgment being written is seen. */
async function purgeJudgments({ db, tenantId }: WriteContext, ids: Ids): Promise<void> {
  const purged = await db.query<{ runId: string }>(
    sql`delete from judgments where tenant_id = ${tenantId} and id = any(${ids}) returning run_id as "runId"`,
  );
  const copies = sql`judged_runs c where tenant_id = ${tenantId} and run_id = any(${purged.map(({ runId }) => runId)}::uuid[])`;
  db.send(sql`select from ${copies} order by run_id for update`);
  db.send(
    sql`delete from ${copies} and not exists (select from judgments j where j.tenant_id = c.tenant_id and j.run_id = c.run_id)`,
  );
}

/** Its judgments go on counting for what they did. */
function purgeClasses({ db, tenantId }: WriteContext, ids: Ids): void {
  db.send(sql`
    with purged as (delete from judge_classes where tenant_id = ${tenantId} and id = any(${ids}) returning id, weight)
    update judgments j set weight = purged.weight from purged where j.tenant_id = ${tenantId} and j.judge_class_id = purged.id`);
}

export const judgingDomains: DomainSource[] = [
  { domain: 'judgment', table: 'judgments', since: 'unregistered_at', purge: purgeJudgments },
  { domain: 'judgment', table: 'judging_queue', id: 'run_id', since: 'closed_at' },
  { domain: 'judgment', table: 'judging_skips', since: 'skipped_at' },
  {
    domain: 'judge_class',
    table: 'judge_classes',
    since: 'unregistered_at',
    label: 'name',
    purge: purgeClasses,
  },
];

export const judgingPurgeEffects: PurgeEffect[] = [
  {
    // The queue's history outlives a run as ids, versions, statuses and times alone.
    of: 'run',
    table: 'judging_queue',
    column: 'run_id',
    where: "(state = 'open' or reason is not null)",
    set: (now) => ({ ...closeAsErased(now), reason: sql`null` }),
  },
];
