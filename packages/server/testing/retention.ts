import type { KindgiClient, RegistryDomain, RetentionDomain } from '@kindgi/sdk';
import type { Queryable } from '../src/db/database.ts';
import { sql } from '../src/db/sql.ts';
import { all } from './actions.ts';

/** Publishes a version of the domain's policy, whose id is `keep-<domain>`. */
export const keep = (
  kindgi: KindgiClient,
  domain: RetentionDomain,
  graceSeconds: number,
  version = '1.0.0',
) =>
  kindgi.policies.publish({
    id: `keep-${domain}`,
    version,
    kind: 'retention',
    spec: { domain, graceSeconds, mode: 'purge' },
  });

/** Registers an entry and deletes it. Returns its record's id. */
export async function discard(
  kindgi: KindgiClient,
  domain: RegistryDomain,
  id: string,
  orgId?: string,
): Promise<string> {
  await kindgi.registry.register(domain, { id, orgId, spec: {} });
  return (await kindgi.registry.unregister(domain, id)).recordId;
}

/** Providers `p1` to `p<count>`, deleted long ago in that order, three in each millisecond. */
export const discardMany = (db: Queryable, tenantId: string, count: number): Promise<unknown> =>
  db.query(sql`
    insert into registry_entries (tenant_id, id, domain, name, version, spec, created_at, unregistered_at)
    select ${tenantId}, gen_random_uuid(), 'provider', 'p' || n, '', '{}', '2020-01-01', '2020-01-01'::timestamptz + n / 3 * interval '1 ms'
    from generate_series(1, ${count}) n`);

export const scheduledIds = async (kindgi: KindgiClient, query = {}): Promise<string[]> =>
  (await all(kindgi.retention.scheduled(query))).map(({ id }) => id);

export const auditedKinds = async (db: Queryable, tenantId: string): Promise<string[]> =>
  (
    await db.query<{ kind: string }>(sql`
      select kind from audit_events where tenant_id = ${tenantId} and kind <> 'authz-decision' order by id`)
  ).map(({ kind }) => kind);

/** Summaries that are each written from the one before, in several chains. All but the last of each are deleted. */
export const discardChains = (
  db: Queryable,
  tenantId: string,
  chains: number,
  length: number,
): Promise<unknown> =>
  db.query(sql`
    with made as (
      select n, lpad(to_hex(n), 32, '0')::uuid as id, lpad(to_hex(n - ${chains}::int), 32, '0')::uuid as source
      from generate_series(1, ${chains * length}::int) n),
    sources as (insert into memory_fact_sources select ${tenantId}, id, source from made where n > ${chains})
    insert into memory_facts (tenant_id, id, type, scope, version, legal_hold, created_at, deleted_at)
    select ${tenantId}, id, 'summary', '{}', 1, false, '2020-01-01',
      case when n <= ${chains * (length - 1)} then '2020-01-01'::timestamptz + n * interval '1 ms' end
    from made`);
