import { anyOf } from '../data-map/reach.ts';
import { sql } from '../db/sql.ts';
import type { DomainSource } from '../retention/domain.ts';
import { REGISTRY_DOMAINS, TRAITS } from './domains.ts';

const hasDependants: DomainSource['waits'] = (dueBy) => {
  const goingToo = REGISTRY_DOMAINS.filter((domain) => TRAITS[domain].inOrg).map(
    (domain) => sql`(d.domain = ${domain} and d.unregistered_at <= ${dueBy(domain)})`,
  );
  return sql`exists (
    select from registry_entries d
    where d.tenant_id = registry_entries.tenant_id and d.org_entry_id = registry_entries.id and ${anyOf(goingToo)} is not true)`;
};

export const registryDomains: DomainSource[] = REGISTRY_DOMAINS.map((domain) => ({
  domain,
  table: 'registry_entries',
  since: 'unregistered_at',
  where: `domain = '${domain}'`,
  label: TRAITS[domain].versioned ? `name || '@' || version` : 'name',
  waits: domain === 'org' ? hasDependants : undefined,
}));
