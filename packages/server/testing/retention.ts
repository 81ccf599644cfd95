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
