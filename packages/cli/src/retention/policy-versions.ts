import {
  KindgiApiError,
  type KindgiClient,
  type Policy,
  type RetentionDomain,
  type RetentionPolicySpec,
} from '@kindgi/sdk';

/** Undefined for a policy of another kind. */
export const retentionOf = ({ kind, spec }: Policy): RetentionPolicySpec | undefined =>
  kind === 'retention' ? ((spec.doc ?? spec) as RetentionPolicySpec) : undefined;

/** Highest first, the unregistered ones among them. */
export async function versionsOf({ policies }: KindgiClient, id: string): Promise<Policy[]> {
  const versions: Policy[] = [];
  for await (const policy of policies.versions.list(id, { includeTombstoned: true, limit: 100 }))
    versions.push(policy);
  return versions;
}

async function idFor({ policies }: KindgiClient, domain: RetentionDomain): Promise<string> {
  for await (const policy of policies.list({ kind: 'retention', limit: 100 }))
    if (retentionOf(policy)?.domain === domain) return policy.id;
  return `retention.${domain === '*' ? 'default' : domain}`;
}

function versionAfter(highest?: Policy): string {
  if (!highest) return '1.0.0';
  const [major, minor = ''] = highest.version.split('.');
  return `${major}.${BigInt(minor) + 1n}.0`;
}

export interface GraceChange {
  domain: RetentionDomain;
  graceSeconds: number;
  id?: string;
  version?: string;
  description?: string;
}

/** Publishes the next version of the domain's policy, unless the one that applies says the same. */
export async function publishGrace(
  kindgi: KindgiClient,
  { domain, graceSeconds, ...given }: GraceChange,
): Promise<{ policyId: string; version: string; unchanged?: true }> {
  const id = given.id ?? (await idFor(kindgi, domain));
  const versions = await versionsOf(kindgi, id).catch((error) => {
    if (error instanceof KindgiApiError && error.error.code === 'not-found') return [];
    throw error;
  });
  const active = versions.find(({ unregisteredAt }) => !unregisteredAt);
  const applies = active && retentionOf(active);
  const description = given.description ?? active?.description;
  const isSame = applies?.domain === domain && applies.graceSeconds === graceSeconds;
  if (active && isSame && description === active.description && !given.version)
    return { policyId: id, version: active.version, unchanged: true };
  return kindgi.policies.publish({
    id,
    version: given.version ?? versionAfter(versions[0]),
    kind: 'retention',
    spec: { domain, graceSeconds, mode: 'purge' },
    // An earlier description may name the earlier grace.
    description: given.description,
  });
}
