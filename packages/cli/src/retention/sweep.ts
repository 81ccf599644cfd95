import type { KindgiClient, RetentionDomain, RetentionDomainSweep, RetentionSweepResult } from '@kindgi/sdk';
import { SLOW_CALL } from '../core/connection.ts';

/** Small enough for a line of progress every second or so. */
const RECORDS_PER_REQUEST = 5000;

/** Sweeps until nothing due is left, or what is left won't go. The result adds up every request's. */
export async function sweepAll(
  kindgi: KindgiClient,
  only: RetentionDomain | undefined,
  progress: (line: string) => void,
): Promise<RetentionSweepResult> {
  const totals = new Map<RetentionDomain, RetentionDomainSweep>();
  let totalPurged = 0;

  async function sweep(domain?: RetentionDomain): Promise<RetentionSweepResult> {
    const result = await kindgi.retention.sweep({ domain, maxPerDomain: RECORDS_PER_REQUEST }, SLOW_CALL);
    totalPurged += result.totalPurged;
    for (const step of result.perDomain) {
      const purged = (totals.get(step.domain)?.purged ?? 0) + step.purged;
      totals.set(step.domain, { ...step, purged });
      if (step.purged > 0) progress(`  ${step.domain}: ${purged} purged, ${step.remaining} left`);
    }
    return result;
  }

  for (;;) {
    const { perDomain, conflicts } = await sweep(only);
    const purgedBefore = totalPurged;
    // One domain at a time, so that records that keep failing in one don't use up the others' time.
    for (const { domain } of perDomain)
      while (totals.get(domain)?.remaining && (await sweep(domain)).totalPurged > 0);
    // Else go round again, since an org falls due only once its dependants are gone.
    if (totalPurged === purgedBefore) return { perDomain: [...totals.values()], totalPurged, conflicts };
  }
}
