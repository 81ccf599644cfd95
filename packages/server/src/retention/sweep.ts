// One tenant's sweep: domain by domain, table by table, batch by batch.
import type { Context } from '../http/handler.ts';
import { purgeBatch } from './batch.ts';
import type { Domain } from './domain.ts';
import { paceAfter, SMALL_BATCH } from './pace.ts';
import type { Plan } from './plan.ts';
import type { Positions } from './select.ts';
import { sourcesOf } from './sources.ts';
import type { Choice } from './take.ts';

export interface SweepOptions {
  maxPerDomain: number;
  /** Where an earlier sweep stopped. What lies before that is taken last. */
  resumeAt?(domain: Domain): Positions | undefined;
  /** Asked before each batch. */
  mayGoOn(): Promise<boolean> | boolean;
  /** Told of records that were due for more than a day, and how long the oldest was. */
  onLate?(domain: Domain, count: number, overdueMs: number): void;
}

export interface Tally {
  purged: number;
  failedIds: Set<string>;
  reached: Positions;
}

/** A batch that fails is halved until the record at fault is alone. That one is passed over, and batches grow again. */
async function sweepSource(
  context: Context,
  { source, rule, from }: Omit<Choice, 'size'>,
  tally: Tally,
  options: SweepOptions,
): Promise<void> {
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
    tally.reached[source.table] = from;
    if (batch.error) {
      tally.failedIds.add(batch.lastId);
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
  plan: Plan,
  options: SweepOptions,
): Promise<Map<Domain, Tally>> {
  const tallies = new Map<Domain, Tally>();
  try {
    for (const [domain, rule] of plan.rules) {
      const tally: Tally = { purged: 0, failedIds: new Set(), reached: {} };
      tallies.set(domain, tally);
      for (const source of sourcesOf(domain)) {
        const from = options.resumeAt?.(domain)?.[source.table];
        if (from) await sweepSource(context, { source, rule, from }, tally, options);
        await sweepSource(context, { source, rule }, tally, options);
      }
    }
  } finally {
    logPass(context, plan, tallies);
  }
  return tallies;
}
