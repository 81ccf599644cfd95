import type { RetentionDomain } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { kindgi, PATIENTLY } from '../api/client.ts';
import { Confirm } from '../ui/confirm.tsx';
import { domainName } from '../words/domains.ts';
import { count, sum } from '../words/format.ts';

const PAGE = 100;

interface Due {
  total: number;
  /** Counted up to a page each. */
  byDomain: [RetentionDomain, number][];
}

export interface Purged {
  purged: number;
  remaining: number;
}

async function readDue(): Promise<Due> {
  const [{ purgeBacklog }, { data }] = await Promise.all([
    kindgi.doctor.report(),
    kindgi.retention.scheduled({ pastGraceOnly: true, limit: PAGE }),
  ]);
  const groups = Map.groupBy(data, ({ domain }) => domain);
  return { total: purgeBacklog, byDomain: [...groups].map(([domain, { length }]) => [domain, length]) };
}

/** Sweeps only the kinds that the dialog listed. A sweep stops at a limit, so a backlog takes several. */
async function purge({ total, byDomain }: Due): Promise<Purged> {
  const result = { purged: 0, remaining: 0 };
  for (const [domain] of byDomain) {
    for (let more = true; more; ) {
      const { totalPurged, perDomain } = await kindgi.retention.sweep(
        { domain, maxPerDomain: 10_000 },
        PATIENTLY,
      );
      const remaining = sum(perDomain.map((swept) => swept.remaining));
      result.purged += totalPurged;
      more = remaining > 0 && totalPurged > 0 && result.purged < total;
      if (!more) result.remaining += remaining;
    }
  }
  return result;
}

export const Purge = ({ onPurged }: { onPurged: (result: Purged) => void }): ReactNode => (
  <Confirm
    label="Purge what's due now"
    className="solid"
    title="Purge what's due now?"
    confirm="Purge for good"
    check={readDue}
    possible={({ total }) => total > 0}
    run={async (due) => onPurged(await purge(due))}
  >
    {({ total, byDomain }) =>
      total === 0 ? (
        <p>Nothing is due, so there is nothing to purge.</p>
      ) : (
        <>
          <p>{count(total, 'record')} will be purged for good.</p>
          <dl className="counts">
            {byDomain.map(([domain, amount]) => (
              <div key={domain}>
                <dt>{domain === 'run' ? 'Finished runs' : domainName(domain)}</dt>
                <dd>{amount < PAGE ? amount : `${PAGE} or more`}</dd>
              </div>
            ))}
          </dl>
          <p>
            <strong>This can’t be undone.</strong>
          </p>
        </>
      )
    }
  </Confirm>
);
