// What applies to a domain. Lists, sweeps and publishing all ask here.
import type { RetentionDomain, RetentionPolicyConflict } from '@kindgi/sdk/types';
import { DAY, SECOND } from '../clock.ts';
import type { Settings } from '../settings/index.ts';
import type { Domain } from './domain.ts';

export const FOR_GOOD = -1;

/** These hold people's words, so only a policy that names them purges them. */
const OPT_IN: Domain[] = ['memory', 'conversation'];

/** The highest active version of a retention policy. */
export interface ActivePolicy {
  policyId: string;
  policyVersion: string;
  domain: RetentionDomain;
  graceSeconds: number;
}

/** The longest that the server keeps each domain's records, in seconds. */
export type Limits = Partial<Record<Domain, number>>;

export interface Grace {
  graceSeconds: number;
  policyId?: string;
  policyVersion?: string;
  limitApplied?: true;
}

export const limitsOf = ({ runRetentionMaxDays: days }: Settings): Limits =>
  days === undefined ? {} : { run: (days * DAY) / SECOND };

export const exceeds = (graceSeconds: number, limitSeconds: number): boolean =>
  graceSeconds === FOR_GOOD || graceSeconds > limitSeconds;

const byVersion = new Intl.Collator('en', { numeric: true }).compare;

/** A domain's policies, led by the one that applies: the highest version, and then the lowest id. */
const policiesFor = (domain: RetentionDomain, policies: ActivePolicy[]): ActivePolicy[] =>
  policies
    .filter((policy) => policy.domain === domain)
    .sort((a, b) => byVersion(b.policyVersion, a.policyVersion) || (a.policyId < b.policyId ? -1 : 1));

/** Undefined when no policy covers the domain and the server does not limit it. */
export function graceOf(domain: Domain, policies: ActivePolicy[], limits: Limits): Grace | undefined {
  const [policy] = [
    ...policiesFor(domain, policies),
    ...(OPT_IN.includes(domain) ? [] : policiesFor('*', policies)),
  ];
  const decidedBy = policy && { policyId: policy.policyId, policyVersion: policy.policyVersion };
  const limit = limits[domain];
  if (limit !== undefined && exceeds(policy?.graceSeconds ?? FOR_GOOD, limit))
    return { ...decidedBy, graceSeconds: limit, limitApplied: true };
  return policy && { ...decidedBy, graceSeconds: policy.graceSeconds };
}

export const conflictsIn = (policies: ActivePolicy[]): RetentionPolicyConflict[] =>
  [...new Set(policies.map(({ domain }) => domain))].flatMap((domain) => {
    const ids = policiesFor(domain, policies).map(({ policyId }) => policyId);
    return ids.length > 1 ? { domain, policyIds: ids.toSorted(), appliedPolicyId: ids[0] as string } : [];
  });
