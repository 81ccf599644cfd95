import { raw, sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import type { DomainSource } from '../retention/domain.ts';
import type { Ids } from '../retention/ids.ts';

function purgeSets({ db, tenantId }: WriteContext, ids: Ids): void {
  const ofSets = sql`tenant_id = ${tenantId} and set_id = any(${ids})`;
  db.send(
    sql`delete from eval_results where tenant_id = ${tenantId} and eval_run_id = any(array(select id from eval_runs where ${ofSets}))`,
  );
  for (const table of ['eval_runs', 'improvement_proposals', 'eval_case_reasons', 'eval_cases'])
    db.send(sql`delete from ${raw(table)} where ${ofSets}`);
  db.send(sql`delete from eval_sets where tenant_id = ${tenantId} and id = any(${ids})`);
}

export const evalDomains: DomainSource[] = [
  {
    domain: 'eval_suite',
    table: 'eval_sets',
    since: 'unregistered_at',
    label: "suite_id || '@' || version",
    weight: { column: 'case_count', perBatch: 10_000 },
    purge: purgeSets,
  },
];
