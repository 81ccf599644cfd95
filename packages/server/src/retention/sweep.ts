import type { RetentionDomain, RetentionDomainSweep, RetentionSweepResult } from '@kindgi/sdk/types';
import { after, SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { type Batch, purgeBatch } from './batch.ts';
import type { Domain, DomainSource } from './domain.ts';
import { chosenDomains, type Plan, readPlan } from './plan.ts';
import { deletedBy, type Position, waiting } from './select.ts';
import { sourcesOf } from './sources.ts';

const BATCH_SIZE = 1000;
const DEFAULT_MAX_PER_DOMAIN = 500;
/** A request is answered before a client's usual timeout. */
const REQUEST_BUDGET_MS = 20 * SECOND;

export interface SweepOptions {
  domains: readonly Domain[];
  maxPerDomain: number;
  /** Asked before each batch. */
  mayGoOn(): Promise<boolean> | boolean;
  onPurged?(domain: Domain, batch: Batch): void;
}

interface Tally {
  purged: number;
  failed: number;
}

/** A batch that fails is halved until the record at fault is alone. That one is passed over, and batches grow again. */
async function sweepSource(
  context: Context,
  source: DomainSource,
  tally: Tally,
  options: SweepOptions,
): Promise<void> {
  let position: Position | undefined;
  let size = BATCH_SIZE;
  while (tally.purged < options.maxPerDomain && (await options.mayGoOn())) {
    const batch = await purgeBatch(
      context,
      source,
      Math.min(size, options.maxPerDomain - tally.purged),
      position,
    );
    if (!batch) return;
    if (batch.error && batch.ids.length > 1) {
      size = Math.ceil(batch.ids.length / 2);
      continue;
    }
    position = batch.last;
    if (batch.error) tally.failed++;
    else {
      tally.purged += batch.ids.length;
      size = Math.min(size * 2, BATCH_SIZE);
      options.onPurged?.(source.domain, batch);
    }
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
    for (const domain of plan.rules.keys()) {
      const tally = { purged: 0, failed: 0 };
      tallies.set(domain, tally);
      for (const source of sourcesOf(domain)) await sweepSource(context, source, tally, options);
    }
  } finally {
    logPass(context, plan, tallies);
  }
  return { plan, tallies };
}

async function countDue(
  { db, tenantId }: Context,
  domain: Domain,
  dueBy: Date,
  { rules }: Plan,
): Promise<number> {
  let total = 0;
  for (const source of sourcesOf(domain)) {
    const { count } = await db.one<{ count: number }>(
      sql`select count(*) from ${deletedBy(source, tenantId, dueBy)} and not ${waiting(source, rules)}`,
    );
    total += count;
  }
  return total;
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
  for (const [domain, { grace, dueBy }] of plan.rules) {
    const { purged, failed } = tallies.get(domain) as Tally;
    const remaining = await countDue(context, domain, dueBy, plan);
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
