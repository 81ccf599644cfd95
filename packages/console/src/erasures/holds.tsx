import type { FactId } from '@kindgi/sdk';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { kindgi } from '../api/client.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { StoredFact } from '../ui/stored-fact.tsx';
import { ifNotFound } from '../words/errors.ts';
import { count } from '../words/format.ts';

const AT_A_TIME = 10;

function HeldFact({ id }: { id: FactId }): ReactNode {
  const query = useQuery({
    queryKey: ['fact', id],
    queryFn: async () => (await kindgi.memory.facts.read(id).catch(ifNotFound)) ?? null,
  });
  const shown = (
    <Loaded query={query}>
      {(fact) =>
        fact ? (
          <StoredFact fact={fact} />
        ) : (
          <p className="stored">
            Fact <code>{id}</code> is deleted, expired or hidden, so its text can’t be shown.
          </p>
        )
      }
    </Loaded>
  );
  return (
    <div className="held">
      {shown}
      <Confirm
        label="Lift the hold"
        title="Lift this legal hold?"
        confirm="Lift the hold"
        run={() => kindgi.memory.facts.hold(id, { legalHold: false })}
      >
        {shown}
        <p>
          An erasure or a purge can then remove this fact for good, and one that is waiting for it goes on at
          once. Lift the hold only if whoever asked for it agrees. The audit trail records that you did.
        </p>
      </Confirm>
    </div>
  );
}

export function Holds({ factIds }: { factIds: string[] }): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  if (factIds.length === 0) return null;
  return (
    <Card title={`${count(factIds.length, 'fact is', 'facts are')} under legal hold`}>
      <p className="muted">
        A held fact must be kept, as for a dispute. The erasure can’t be done until every hold is lifted.
      </p>
      {factIds.slice(0, shown).map((id) => (
        <HeldFact key={id} id={id as FactId} />
      ))}
      {shown < factIds.length && (
        <button type="button" className="more" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more
        </button>
      )}
    </Card>
  );
}
