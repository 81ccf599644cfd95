import type { PolicyKind, RetentionDomain, RetentionPolicySpec } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { DAY, SECOND } from '../clock.ts';
import { newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import { type Handlers, repeatAsIs, type WriteContext } from '../http/handler.ts';
import { exceeds, FOR_GOOD, limitsOf } from '../retention/grace.ts';
import { policyNotFound } from './read.ts';
import { checkPolicyTenant, invalidPolicy } from './validate.ts';

const APPLIED_KINDS: PolicyKind[] = ['model-routing', 'retention', 'tool-errors', 'hitl'];

interface Version {
  policyId: string;
  version: string;
  policyKind: PolicyKind;
  domain?: RetentionDomain;
  graceSeconds?: number;
}

/** A tenant's policies change one at a time, so that two published at once can't both take a domain. */
function lockPolicies({ db, tenantId }: WriteContext): void {
  db.send(sql`select pg_advisory_xact_lock(hashtextextended(${`policies ${tenantId}`}, 0))`);
}

/** The row's lock keeps a sweep from purging it meanwhile. */
async function lockVersion(
  context: WriteContext,
  policyId: string,
  version: string,
): Promise<(Version & { retired: boolean }) | undefined> {
  lockPolicies(context);
  return context.db.first(sql`
    select policy_id as "policyId", version, kind as "policyKind", domain, grace_seconds as "graceSeconds",
      unregistered_at is not null as retired
    from policies where tenant_id = ${context.tenantId} and policy_id = ${policyId} and version = ${version} for update`);
}

const inDays = (seconds: number): string => {
  const days = Number(((seconds * SECOND) / DAY).toFixed(2));
  return `${days} ${days === 1 ? 'day' : 'days'}`;
};

function checkLimit({ services }: WriteContext, { domain, graceSeconds = 0 }: Version): void {
  const limitSeconds = domain && domain !== '*' ? limitsOf(services.settings)[domain] : undefined;
  if (limitSeconds === undefined || !exceeds(graceSeconds, limitSeconds)) return;
  const kept = graceSeconds === FOR_GOOD ? 'for good' : inDays(graceSeconds);
  throw new ApiError(
    'retention-over-limit',
    `\`graceSeconds\` ${graceSeconds} (${kept}) is over the retention limit for \`${domain}\` rows, ${inDays(limitSeconds)}.`,
    { domain, graceSeconds, limitSeconds },
  );
}

async function checkScope(
  { db, tenantId }: WriteContext,
  { policyId, version, policyKind, domain }: Version,
): Promise<void> {
  const scope = domain ?? policyKind;
  const details = { policyId, version, policyKind, scope };
  const previous = await db.first<{ scope: string }>(sql`
    select coalesce(domain, kind) as scope from policies
    where tenant_id = ${tenantId} and policy_id = ${policyId} and domain is distinct from ${domain} limit 1`);
  if (previous) {
    throw new ApiError(
      'policy-scope-changed',
      `Policy "${policyId}" is for "${previous.scope}", and a new version can't move it to "${scope}". Publish that under a new id.`,
      { ...details, previousScope: previous.scope },
    );
  }
  const { heldBy } = await db.one<{ heldBy?: string }>(sql`
    select min(policy_id) as "heldBy" from policies
    where tenant_id = ${tenantId} and domain = ${domain} and policy_id <> ${policyId} and unregistered_at is null`);
  if (heldBy) {
    throw new ApiError(
      'policy-scope-taken',
      `Retention domain "${scope}" is already covered by policy "${heldBy}", and can have only one. Publish a new version of "${heldBy}", or unregister it first.`,
      { ...details, heldBy },
    );
  }
}

function recordChange(
  context: WriteContext,
  kind: string,
  { policyId, version, policyKind, domain, graceSeconds }: Version,
): void {
  audit(context, {
    kind,
    outcome: 'succeeded',
    detail: { policyId, version, policyKind, domain, graceSeconds },
  });
}

function setUnregistered(
  { db, tenantId }: WriteContext,
  { policyId, version }: Version,
  at: Date | undefined,
): void {
  db.send(sql`
    update policies set unregistered_at = ${at} where tenant_id = ${tenantId} and policy_id = ${policyId} and version = ${version}`);
}

export const writeHandlers = {
  'policies.publish': {
    ...repeatAsIs,
    invalid: invalidPolicy,
    async apply(call) {
      const { db, tenantId, now, body } = call;
      const { id: policyId, version, kind, spec, description } = body;
      checkPolicyTenant(body.tenantId, tenantId);
      const retention = kind === 'retention' ? ((spec.doc ?? spec) as RetentionPolicySpec) : undefined;
      if (!APPLIED_KINDS.includes(kind)) {
        throw new ApiError('kind-not-applied', `Nothing applies a "${kind}" policy, so it is not stored.`, {
          kind,
          appliedKinds: APPLIED_KINDS,
        });
      }
      const published: Version = { policyId, version, policyKind: kind, ...retention };
      checkLimit(call, published);
      const existing = await lockVersion(call, policyId, version);
      if (existing) {
        throw new ApiError(
          'policy-already-registered',
          `Policy "${policyId}" already has a version ${version}. Publish a higher one${existing.retired ? ', or reinstate it' : ''}.`,
          { policyId, version },
        );
      }
      await checkScope(call, published);
      db.send(sql`
        insert into policies (tenant_id, id, policy_id, version, kind, domain, grace_seconds, description, spec, created_at)
        values (
          ${tenantId}, ${newId()}, ${policyId}, ${version}, ${kind}, ${published.domain}, ${published.graceSeconds},
          ${description}, ${json(spec)}, ${now})`);
      recordChange(call, 'policy-published', published);
      return { policyId, version };
    },
  },

  'policies.versions.unregister': {
    ...repeatAsIs,
    async apply(call) {
      const { policyId, version } = call.params;
      const found = await lockVersion(call, policyId, version);
      if (!found) throw policyNotFound(policyId, version);
      if (found.retired) {
        throw new ApiError(
          'policy-not-found',
          `Version ${version} of policy "${policyId}" is already unregistered.`,
          { policyId, version },
        );
      }
      setUnregistered(call, found, call.now);
      recordChange(call, 'policy-unregistered', found);
      return { policyId, version, unregistered: true };
    },
  },

  'policies.reinstateVersion': {
    ...repeatAsIs,
    async apply(call) {
      const { policyId, version } = call.params;
      const found = (await lockVersion(call, policyId, version)) ?? fail(policyNotFound(policyId, version));
      if (found.retired) {
        checkLimit(call, found);
        await checkScope(call, found);
        setUnregistered(call, found, undefined);
        recordChange(call, 'policy-reinstated', found);
      }
      return { policyId, version, wasTombstoned: found.retired };
    },
  },
} satisfies Partial<Handlers>;
