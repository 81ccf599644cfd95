import type { RetentionDomain, RetentionDomainSweep, RetentionSweepResult } from '@kindgi/sdk/types';
import { after, SECOND } from '../clock.ts';
import type { Context } from '../http/handler.ts';
import { remainingIn } from './backlog.ts';
import { purgeBatch } from './batch.ts';
import type { Domain, DomainSource } from './domain.ts';
import { paceAfter, SMALL_BATCH } from './pace.ts';
import { chosenDomains, type Plan, type Rule, readPlan } from './plan.ts';
import type { Position } from './select.ts';
import { sourcesOf } from './sources.ts';

const DEFAULT_MAX_PER_DOMAIN = 500;
/** A request is answered before a client's usual timeout. */
const REQUEST_BUDGET_MS = 20 * SECOND;

export interface SweepOptions {
  domains: readonly Domain[];
  maxPerDomain: number;
  /** Asked before each batch. */
  mayGoOn(): Promise<boolean> | boolean;
  /** Told of records that were due for more than a day, and how long the oldest was. */
  onLate?(domain: Domain, count: number, overdueMs: number): void;
}

interface Tally {
  purged: number;
  failed: number;
}

/** A batch that fails is halved until the record at fault is alone. That one is passed over, and batches grow again. */
async function sweepSource(
  context: Context,
  source: DomainSource,
  rule: Rule,
  tally: Tally,
  options: SweepOptions,
): Promise<void> {
  let from: Position | undefined;
  let size = SMALL_BATCH;
  while (tally.purged < options.maxPerDomain && (await options.mayGoOn())) {
    size = Math.min(size, options.maxPerDomain - tally.purged);
    const began = performance.now();
    const batch = await purgeBatch(context, { source, rule, size, from });
    if (!batch) return;
    if (batch.error && batch.count > 1) {
      size = Math.ceil(batch.count / 2);
      continue;
    }
    from = [batch.newest, batch.lastId];
    if (batch.error) {
      tally.failed++;
      continue;
    }
    tally.purged += batch.count;
    if (batch.lateCount > 0)
      options.onLate?.(source.domain, batch.lateCount, rule.dueBy.getTime() - Date.parse(batch.oldest));
    size = await paceAfter(context.services, batch.count, performance.now() - began);
  }
}

function logPass(
  { services, tenantId }: Context,
  { conflicts = [] }: Plan,
  tallies: Map<Domain, Tally>,
): void {
  const log = services.logs('retention');
  for (const { domain, policyIds, appliedPolicyId } of conflicts) {
    log.warn(
      `tenant ${tenantId}: policies ${JSON.stringify(policyIds)} all cover ${domain}; ${JSON.stringify(appliedPolicyId)} applies, so unregister the others`,
    );
  }
  const purged = [...tallies].filter(([, { purged }]) => purged > 0);
  const total = purged.reduce((sum, [, { purged }]) => sum + purged, 0);
  if (total > 0)
    log.info(
      `tenant ${tenantId}: purged ${total} (${purged.map(([domain, { purged }]) => `${domain} ${purged}`).join(', ')})`,
    );
}

export async function sweepTenant(
  context: Context,
  options: SweepOptions,
): Promise<{ plan: Plan; tallies: Map<Domain, Tally> }> {
  const plan = await readPlan(context, options.domains);
  const tallies = new Map<Domain, Tally>();
  try {
    for (const [domain, rule] of plan.rules) {
      const tally = { purged: 0, failed: 0 };
      tallies.set(domain, tally);
      for (const source of sourcesOf(domain)) await sweepSource(context, source, rule, tally, options);
    }
  } finally {
    logPass(context, plan, tallies);
  }
  return { plan, tallies };
}

export async function sweepOnRequest(
  context: Context,
  { domain, maxPerDomain = DEFAULT_MAX_PER_DOMAIN }: { domain?: RetentionDomain; maxPerDomain?: number },
): Promise<RetentionSweepResult> {
  const { clock, stopping } = context.services;
  const deadline = after(context.now, REQUEST_BUDGET_MS);
  const { plan, tallies } = await sweepTenant(context, {
    domains: chosenDomains(domain),
    maxPerDomain,
    mayGoOn: () => clock.now() < deadline && !stopping.aborted,
  });
  const perDomain: RetentionDomainSweep[] = [];
  for (const [domain, { grace }] of plan.rules) {
    const { purged, failed } = tallies.get(domain) as Tally;
    const remaining = await remainingIn(context, domain, plan, purged === maxPerDomain ? purged : undefined);
    perDomain.push({
      domain,
      purged,
      remaining,
      failed: failed || undefined,
      policyId: grace.policyId,
      limitApplied: grace.limitApplied,
    });
  }
  return {
    perDomain,
    totalPurged: perDomain.reduce((sum, { purged }) => sum + purged, 0),
    conflicts: plan.conflicts,
  };
}
