import type { DomainSource } from '../retention/domain.ts';

export const accessDomains: DomainSource[] = [
  {
    domain: 'api_key',
    table: 'api_keys',
    since: 'least(revoked_at, expires_at)',
    // The first admin token's row is how a start finds the first tenant, and KINDGI_API_TOKEN replaces its secret.
    where: 'not is_owner',
    label: 'label',
  },
];
