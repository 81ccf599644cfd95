import type {
  Policy,
  PolicyId,
  RetentionDomain,
  RetentionPolicyConflict,
  RetentionPolicySpec,
} from '@kindgi/sdk';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { collect, kindgi } from '../api/client.ts';
import { ifNotFound } from '../words/errors.ts';

export type Rule = Policy & RetentionPolicySpec;

export interface Policies {
  rules: Rule[];
  /** Policies of kinds that the server only stores. */
  others: Policy[];
  conflicts: RetentionPolicyConflict[];
}

async function readPolicies(): Promise<Policies> {
  const [policies, { conflicts = [] }] = await Promise.all([
    collect(kindgi.policies.list({ limit: 100 })),
    kindgi.retention.scheduled({ limit: 1 }),
  ]);
  return {
    rules: policies
      .filter(({ kind }) => kind === 'retention')
      .map((policy) => ({ ...policy, ...((policy.spec.doc ?? policy.spec) as RetentionPolicySpec) })),
    others: policies.filter(({ kind }) => kind !== 'retention'),
    conflicts,
  };
}

export const usePolicies = (): UseQueryResult<Policies> =>
  useQuery({ queryKey: ['policies'], queryFn: readPolicies });

/** The domain's own policy. Of several, the one that applies. */
export function ruleFor({ rules, conflicts }: Policies, domain: RetentionDomain): Rule | undefined {
  const applied = conflicts.find((conflict) => conflict.domain === domain)?.appliedPolicyId;
  return rules.find((rule) => (applied ? rule.id === applied : rule.domain === domain));
}

/** Publishes the next version of the domain's policy, or its first. A retired version's number stays taken. */
export async function publish(
  current: Rule | undefined,
  domain: RetentionDomain,
  graceSeconds: number,
): Promise<void> {
  const id = current?.id ?? (`retention.${domain === '*' ? 'all' : domain}` as PolicyId);
  const versions = await kindgi.policies.versions
    .list(id, { includeTombstoned: true, limit: 1 })
    .catch(ifNotFound);
  const [major = '1', minor = '-1'] = versions?.data[0]?.version.split('.') ?? [];
  await kindgi.policies.publish({
    id,
    version: `${major}.${BigInt(minor) + 1n}.0`,
    kind: 'retention',
    spec: { domain, graceSeconds, mode: 'purge' },
  });
}

/** Lowest version first, so that an older and perhaps shorter grace never comes into force on the way. */
export async function retire({ id }: Policy): Promise<void> {
  const versions = await collect(kindgi.policies.versions.list(id, { limit: 100 }));
  for (const { version } of versions.toReversed()) await kindgi.policies.versions.unregister(id, version);
}
