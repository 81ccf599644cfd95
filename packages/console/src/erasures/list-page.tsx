import type { DoctorReport } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { kindgi } from '../api/client.ts';
import { usePages, useSetup } from '../api/queries.ts';
import { Empty, Time } from '../ui/layout.tsx';
import { Paged } from '../ui/loaded.tsx';
import { Notice, OffNotice } from '../ui/notice.tsx';
import { count, distance } from '../words/format.ts';
import { ErasureLink, ErasuresSection, ErasureTable } from './parts.tsx';
import { isMoving } from './words.ts';

/** An old erasure that is still open may be pages down the list. */
function StillOpen({ setup }: { setup: DoctorReport }): ReactNode {
  const stalled = setup.longestOpen.filter(({ lastError, overdue }) => lastError || overdue);
  if (stalled.length === 0) return null;
  return (
    <Notice tone="caution" title={`${count(setup.openErasures, 'erasure is', 'erasures are')} still open`}>
      {stalled.map(({ id, createdAt, deadline, overdue }) => (
        <p key={id}>
          <ErasureLink id={id} /> has been open for {distance(createdAt)}. One month{' '}
          {overdue ? 'was up' : 'is up'} on <Time at={deadline} />.
        </p>
      ))}
    </Notice>
  );
}

export function ErasuresPage(): ReactNode {
  const setup = useSetup().data;
  const pages = usePages(['erasures'], (cursor) => kindgi.memory.erasures.list({ cursor }), isMoving);
  return (
    <ErasuresSection>
      {setup && <StillOpen setup={setup} />}
      <OffNotice feature="replayable" />
      <Paged
        pages={pages}
        empty={
          <Empty icon="person" title="Nobody has been erased yet">
            A new request first shows what is stored about a person. Nothing goes until you confirm.
          </Empty>
        }
      >
        {(erasures) => <ErasureTable erasures={erasures} />}
      </Paged>
    </ErasuresSection>
  );
}
