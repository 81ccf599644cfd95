import type { MemoryErasure } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Badge, Page, Time } from '../ui/layout.tsx';
import { Table } from '../ui/table.tsx';
import { count, distance, sum } from '../words/format.ts';
import { clearedIn } from '../words/stores.ts';
import { isParked, KINDS, reference, STATUSES } from './words.ts';

const TABS = {
  '/erasures': 'All erasures',
  '/erasures/lookup': 'Look someone up',
  '/erasures/ledger': 'Ledger',
};

export function ErasuresSection({ children }: { children: ReactNode }): ReactNode {
  const [location] = useLocation();
  return (
    <Page
      title="Erasures"
      lead="When someone asks to see their data or to be forgotten, start here."
      actions={
        <Link className="button solid" href="/erasures/new">
          New request
        </Link>
      }
    >
      <nav className="tabs" aria-label="Erasures">
        {Object.entries(TABS).map(([path, name]) => (
          <Link key={path} href={path} aria-current={location === path ? 'page' : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}

export function Status({ erasure }: { erasure: MemoryErasure }): ReactNode {
  const [name, tone] = STATUSES[isParked(erasure) ? 'waiting-on-run' : erasure.status];
  return <Badge tone={tone}>{name}</Badge>;
}

export const ErasureLink = ({ id }: { id: string }): ReactNode => (
  <Link href={`/erasures/${id}`}>Erasure {reference(id)}</Link>
);

function outcome({ status, counts, createdAt }: MemoryErasure): string {
  if (status !== 'completed') return `Open for ${distance(createdAt)}`;
  const total = sum(clearedIn(counts).map(([, cleared]) => cleared));
  return total === 0 ? 'Nothing was cleared' : `${count(total, 'record')} cleared`;
}

export const ErasureTable = ({ erasures }: { erasures: MemoryErasure[] }): ReactNode => (
  <Table
    label="Erasures"
    rows={erasures}
    keyOf={({ id }) => id}
    columns={{
      erasure: ({ id }) => <ErasureLink id={id} />,
      for: ({ selectorKind }) => KINDS[selectorKind].name,
      started: ({ createdAt }) => <Time at={createdAt} />,
      status: (erasure) => <Status erasure={erasure} />,
      result: outcome,
    }}
  />
);
