import type { RetentionDomain, RetentionPolicyConflict } from '@kindgi/sdk/types';
import { after, SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Context } from '../http/handler.ts';
import { HIGHEST_FIRST } from '../policies/read.ts';
import { DOMAINS, type Domain } from './domain.ts';
import { type ActivePolicy, conflictsIn, FOR_GOOD, type Grace, graceOf, limitsOf } from './grace.ts';

export interface Rule {
  grace: Grace;
  /** What was deleted at this time or before is past its grace. */
  dueBy: Date;
}

/** What a tenant's policies and the server's limits come to, now. */
export interface Plan {
  /** The chosen domains that are purged at all, in the order of a sweep. */
  rules: Map<Domain, Rule>;
  unpoliced: Domain[];
  conflicts?: RetentionPolicyConflict[];
}

export function chosenDomains(domain: RetentionDomain | undefined): readonly Domain[] {
  if (domain === '*') throw badInput('domain', 'must name one domain, or be left out for all of them');
  return domain ? [domain] : DOMAINS;
}

export async function readPlan(
  { db, tenantId, services, now }: Context,
  domains: readonly Domain[],
): Promise<Plan> {
  const policies = await db.query<ActivePolicy>(sql`
    select distinct on (policy_id) policy_id as "policyId", version as "policyVersion", domain, grace_seconds as "graceSeconds"
    from policies where tenant_id = ${tenantId} and domain is not null and unregistered_at is null
    order by policy_id, ${HIGHEST_FIRST}`);
  const conflicts = conflictsIn(policies);
  const plan: Plan = {
    rules: new Map(),
    unpoliced: [],
    conflicts: conflicts.length > 0 ? conflicts : undefined,
  };
  for (const domain of domains) {
    const grace = graceOf(domain, policies, limitsOf(services.settings));
    if (!grace) plan.unpoliced.push(domain);
    else if (grace.graceSeconds !== FOR_GOOD)
      plan.rules.set(domain, { grace, dueBy: after(now, -grace.graceSeconds * SECOND) });
  }
  return plan;
}
