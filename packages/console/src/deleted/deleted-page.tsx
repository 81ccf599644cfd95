import type { RetentionDomain, RetentionScheduledItem, RetentionScheduledPage } from '@kindgi/sdk';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { kindgi } from '../api/client.ts';
import { Conflicts } from '../policies/conflicts.tsx';
import { Badge, Card, Empty, Page, Time } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice, OffNotice } from '../ui/notice.tsx';
import { Table } from '../ui/table.tsx';
import { domainName } from '../words/domains.ts';
import { count, DAY_SECONDS, distance, duration, number } from '../words/format.ts';
import { DueChart } from './due-chart.tsx';
import { Purge, type Purged } from './purge.tsx';

function graceLine({ graceSeconds, limitApplied }: RetentionScheduledItem): string {
  const grace = graceSeconds % DAY_SECONDS === 0 ? `${graceSeconds / DAY_SECONDS}d` : duration(graceSeconds);
  return `grace ${grace}${limitApplied ? ", this server's limit" : ''}`;
}

function Goes({ record }: { record: RetentionScheduledItem }): ReactNode {
  const wait = record.waitsForDependants ? 'Once what it holds is purged' : `In ${distance(record.purgeAt)}`;
  return (
    <>
      {record.pastGrace ? <Badge tone="caution">Due now</Badge> : wait}
      <small>
        <Time at={record.purgeAt} />
      </small>
    </>
  );
}

function Records({ records, partial }: { records: RetentionScheduledItem[]; partial: boolean }): ReactNode {
  if (records.length === 0)
    return (
      <Empty icon="bin" title="Nothing is waiting to be purged">
        A deleted record is listed here once a policy, or the server’s limit, gives it a date.
      </Empty>
    );
  return (
    <>
      <Card
        title="What falls due when"
        aside={
          <small>
            {partial
              ? `Only the ${number(records.length)} listed below; there are more`
              : count(records.length, 'record')}
          </small>
        }
      >
        <DueChart records={records} />
      </Card>
      <Table
        label="Deleted records"
        rows={records.toSorted((a, b) => a.purgeAt.localeCompare(b.purgeAt))}
        keyOf={({ domain, id }) => `${domain} ${id}`}
        columns={{
          record: ({ domain, id, label }) => (
            <>
              <strong>{domainName(domain)}</strong>
              <small>
                <bdi>{label ?? id}</bdi>
              </small>
            </>
          ),
          deleted: ({ domain, unregisteredAt }) => (
            <>
              <Time at={unregisteredAt} />
              {domain === 'run' && <small>When it finished</small>}
            </>
          ),
          willBePurged: (record) => <Goes record={record} />,
          decidedBy: (record) => (
            <>
              {record.policyId ?? <Badge>No policy</Badge>}
              <small>{graceLine(record)}</small>
            </>
          ),
        }}
      />
    </>
  );
}

const Unpoliced = ({ domains }: { domains: RetentionDomain[] }): ReactNode =>
  domains.length > 0 && (
    <Card title="Kept with no end date" aside={<Badge>No policy</Badge>}>
      <p className="muted">
        Deleted records of these kinds are never purged. Choose one to give it a policy.
      </p>
      <div className="chips">
        {domains.map((domain) => (
          <Link key={domain} href={`/policies/publish/deleted-data/${domain}`}>
            {domainName(domain)}
          </Link>
        ))}
      </div>
    </Card>
  );

export function DeletedPage(): ReactNode {
  const [result, setResult] = useState<Purged>();
  const query = useInfiniteQuery({
    queryKey: ['scheduled'],
    queryFn: ({ pageParam: cursor }): Promise<RetentionScheduledPage> =>
      kindgi.retention.scheduled({ cursor, limit: 100 }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
  });
  return (
    <Page
      title="Deleted data"
      lead="Records that are deleted but still stored, and when each goes for good."
      actions={<Purge onPurged={setResult} />}
    >
      {result && (
        <Notice
          tone={result.remaining > 0 ? 'caution' : 'good'}
          title={`${count(result.purged, 'record')} purged`}
        >
          {result.remaining > 0 && (
            <p>
              {count(result.remaining, 'record is', 'records are')} still due. Purge again; if any stay,
              Evidence says why.
            </p>
          )}
        </Notice>
      )}
      <OffNotice feature="sweepScheduled" />
      <Loaded query={query}>
        {({ pages }) => (
          <>
            <Conflicts conflicts={pages[0]?.conflicts} />
            <Records records={pages.flatMap(({ data }) => data)} partial={query.hasNextPage} />
            {query.hasNextPage && (
              <button type="button" className="more" onClick={() => query.fetchNextPage()}>
                Show more
              </button>
            )}
            <Unpoliced domains={pages[0]?.unpolicedDomains ?? []} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
