// Sweeping on request.
import type { RetentionDomain, RetentionDomainSweep, RetentionSweepResult } from '@kindgi/sdk/types';
import { after, SECOND } from '../clock.ts';
import type { Context } from '../http/handler.ts';
import { readBookmarks, settleBacklog } from './backlog.ts';
import { chosenDomains, readPlan } from './plan.ts';
import { sweepTenant, type Tally } from './sweep.ts';

const DEFAULT_MAX_PER_DOMAIN = 500;
/** A request is answered before a client's usual timeout. */
const REQUEST_BUDGET_MS = 20 * SECOND;

export async function sweepOnRequest(
  context: Context,
  { domain, maxPerDomain = DEFAULT_MAX_PER_DOMAIN }: { domain?: RetentionDomain; maxPerDomain?: number },
): Promise<RetentionSweepResult> {
  const { clock, stopping } = context.services;
  const deadline = after(context.now, REQUEST_BUDGET_MS);
  const plan = await readPlan(context, chosenDomains(domain));
  const bookmarks = await readBookmarks(context, plan);
  const tallies = await sweepTenant(context, plan, {
    maxPerDomain,
    resumeAt: (domain) => bookmarks.get(domain)?.reached,
    mayGoOn: () => clock.now() < deadline && !stopping.aborted,
  });

  const perDomain: RetentionDomainSweep[] = [];
  for (const [domain, { grace }] of plan.rules) {
    const { purged, failedIds, reached } = tallies.get(domain) as Tally;
    // A sweep that ends short of its limit may have run out, whatever the bookmark said.
    const bookmark = purged === maxPerDomain ? bookmarks.get(domain) : undefined;
    const movedOn = bookmark && { remaining: bookmark.remaining - purged, reached };
    perDomain.push({
      domain,
      purged,
      remaining: await settleBacklog(context, domain, plan, movedOn),
      failed: failedIds.size || undefined,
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
