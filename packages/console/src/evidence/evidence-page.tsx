import type { ComplianceEvidence, EvidenceFilter } from '@kindgi/sdk';
import { type ReactNode, useState } from 'react';
import { kindgi, PATIENTLY } from '../api/client.ts';
import { downloadJson } from '../api/download.ts';
import { usePages, useSetup } from '../api/queries.ts';
import { CountList } from '../erasures/counts.tsx';
import { Action } from '../ui/action.tsx';
import { Badge, Details, Empty, Page, Time, type Tone } from '../ui/layout.tsx';
import { Loaded, Paged } from '../ui/loaded.tsx';
import { OffNotice } from '../ui/notice.tsx';
import { Table } from '../ui/table.tsx';
import { actorName, asText, labelOf } from '../words/format.ts';
import { type Counts, clearedIn } from '../words/stores.ts';
import { Filters } from './filters.tsx';
import { kindName } from './kinds.ts';

const TONES: Record<string, Tone> = { allowed: 'good', succeeded: 'good', denied: 'caution', failed: 'bad' };

/** An erasure's counts are put into plain words. Any other value is shown as it was recorded. */
function particulars({ kind, provenanceRef, payload }: ComplianceEvidence): Record<string, ReactNode> {
  const shown = (name: string, value: unknown): ReactNode =>
    kind === 'erasure-completed' && name === 'counts' ? (
      <CountList rows={clearedIn(value as Counts)} />
    ) : (
      <pre>{asText(value)}</pre>
    );
  return Object.fromEntries(
    Object.entries({ ...provenanceRef, ...payload }).map(([name, value]) => [
      labelOf(name),
      shown(name, value),
    ]),
  );
}

const Event = ({ event }: { event: ComplianceEvidence }): ReactNode => (
  <details>
    <summary>
      {kindName(event.kind)} {event.reportedByApp && <Badge>Reported by your app</Badge>}
    </summary>
    <Details items={particulars(event)} />
  </details>
);

function Events({ filter }: { filter: EvidenceFilter }): ReactNode {
  const pages = usePages(['evidence', filter], (cursor) =>
    kindgi.compliance.evidence.list({ ...filter, cursor }),
  );
  return (
    <Paged
      pages={pages}
      empty={
        <Empty icon="shield" title="No events match">
          Try other filters. Only kinds that your compliance setup allows to be exported are listed.
        </Empty>
      }
    >
      {(events) => (
        <Table
          label="Evidence"
          rows={events}
          keyOf={({ id }) => id}
          columns={{
            event: (event) => <Event event={event} />,
            when: ({ timestamp }) => <Time at={timestamp} />,
            who: ({ actorSubject }) => actorSubject && actorName(actorSubject),
            outcome: ({ outcome }) => outcome && <Badge tone={TONES[outcome]}>{labelOf(outcome)}</Badge>,
          }}
        />
      )}
    </Paged>
  );
}

export function EvidencePage(): ReactNode {
  const setup = useSetup();
  const [filter, setFilter] = useState<EvidenceFilter>({});
  const exportSigned = async (): Promise<void> =>
    downloadJson('evidence', await kindgi.compliance.evidence.export({ filter }, PATIENTLY));
  return (
    <Page
      title="Evidence"
      lead="The audit trail, oldest first. An export holds every event that the applied filters match."
      actions={
        setup.data?.compliance &&
        setup.data.signed && <Action label="Export signed copy" className="solid" run={exportSigned} />
      }
    >
      <OffNotice feature="compliance" />
      <Loaded query={setup}>
        {({ compliance }) =>
          compliance && (
            <>
              <OffNotice feature="signed" />
              <Filters onApply={setFilter} />
              <Events filter={filter} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
