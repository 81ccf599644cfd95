import type { Approval } from '@kindgi/sdk';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { kindgi } from '../api/client.ts';
import { refresh, usePages } from '../api/queries.ts';
import { Holds } from '../erasures/holds.tsx';
import { isUnheld, WhatGoes } from '../erasures/preview.tsx';
import { Action } from '../ui/action.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Card, Empty, Page } from '../ui/layout.tsx';
import { Loaded, Paged } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { StoredFact } from '../ui/stored-fact.tsx';
import { distance } from '../words/format.ts';

const OUTCOMES = {
  approve: 'The fact was kept, and agents can use it again',
  reject: 'The fact is being erased',
};

type Decision = keyof typeof OUTCOMES;

function Review({
  approval,
  onDecided,
}: {
  approval: Approval;
  onDecided: (decision: Decision) => void;
}): ReactNode {
  const query = useQuery({
    queryKey: ['review', approval.id],
    queryFn: () => kindgi.approvals.fact(approval.id),
  });
  async function decide(decision: Decision): Promise<void> {
    await kindgi.approvals.decide(approval.id, { decision });
    onDecided(decision);
  }
  return (
    <Card
      title="Does this reveal anything about the erased person?"
      aside={<small>Waiting for {distance(approval.createdAt)}</small>}
    >
      <Loaded query={query}>
        {(fact) => (
          <>
            <StoredFact fact={fact} />
            <div className="actions">
              <Action label="No, keep it" run={() => decide('approve').finally(refresh)} />
              <Confirm
                label="Yes, erase it…"
                className="danger"
                title="Erase this fact for good?"
                confirm="Erase for good"
                check={() => kindgi.memory.erasures.preview({ factId: fact.id })}
                possible={isUnheld}
                run={() => decide('reject')}
              >
                {(preview) => (
                  <>
                    <StoredFact fact={fact} />
                    <WhatGoes preview={preview} />
                  </>
                )}
              </Confirm>
            </div>
            {fact.retention?.legalHold && <Holds factIds={[fact.id]} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ReviewsPage(): ReactNode {
  const [decided, setDecided] = useState<Decision>();
  const pages = usePages(['reviews'], (cursor) =>
    kindgi.approvals.list({ subjectKind: 'memory-fact', status: 'pending', limit: 10, cursor }),
  );
  return (
    <Page
      title="Reviews"
      lead="Facts that were written from erased data, such as summaries. Each is hidden from agents until you decide."
    >
      {decided && <Notice tone="good" title={OUTCOMES[decided]} />}
      <Paged
        pages={pages}
        empty={
          <Empty icon="eye" title="Nothing to review">
            When an erasure finds a fact that was written from what it erased, the fact waits here.
          </Empty>
        }
      >
        {(approvals) =>
          approvals.map((approval) => <Review key={approval.id} approval={approval} onDecided={setDecided} />)
        }
      </Paged>
    </Page>
  );
}
