import type { DomainSource } from '../retention/domain.ts';

export const policyDomains: DomainSource[] = [
  { domain: 'policy', table: 'policies', since: 'unregistered_at', label: `policy_id || '@' || version` },
];
