import type { DomainSource } from '../retention/domain.ts';

export const accessDomains: DomainSource[] = [
  {
    domain: 'api_key',
    table: 'api_keys',
    since: 'least(revoked_at, expires_at)',
    label: 'label',
  },
];
