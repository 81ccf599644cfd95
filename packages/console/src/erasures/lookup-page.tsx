import type { ErasureSelector } from '@kindgi/sdk';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { kindgi } from '../api/client.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Notice, OffNotice } from '../ui/notice.tsx';
import { dateTime } from '../words/format.ts';
import { ErasuresSection, ErasureTable } from './parts.tsx';
import { SelectorForm, spaceWarning } from './selector-form.tsx';
import { idIn } from './words.ts';

function Answer({ selector }: { selector: ErasureSelector }): ReactNode {
  const query = useQuery({
    queryKey: ['lookup', selector],
    queryFn: () => kindgi.memory.erasures.lookup(selector),
  });
  return (
    <Loaded query={query}>
      {(erasures) => {
        if (erasures.length === 0)
          return (
            <Notice title="No erasure matches this id">
              <p>The ledger has none for exactly this id, of this kind.{spaceWarning(idIn(selector))}</p>
            </Notice>
          );
        const completedAt = erasures[0]?.completedAt;
        return (
          <>
            {completedAt ? (
              <Notice tone="good" title={`Erased on ${dateTime(completedAt)}`}>
                <p>If they came back after that, their new data is not covered.</p>
              </Notice>
            ) : (
              <Notice tone="caution" title="An erasure has started, and is not finished" />
            )}
            <ErasureTable erasures={erasures} />
          </>
        );
      }}
    </Loaded>
  );
}

export function LookupPage(): ReactNode {
  const [selector, setSelector] = useState<ErasureSelector>();
  return (
    <ErasuresSection>
      <OffNotice feature="replayable" />
      <SelectorForm submit="Look up" onChoose={setSelector} />
      {selector && <Answer selector={selector} />}
    </ErasuresSection>
  );
}
