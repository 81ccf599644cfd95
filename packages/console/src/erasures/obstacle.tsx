// What holds an open erasure up, and what can be done about it.
import type { MemoryErasure } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { kindgi } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import { Action } from '../ui/action.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Time } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { count } from '../words/format.ts';

const Force = ({ id, children }: { id: string; children: string }): ReactNode => (
  <Confirm
    label="Stop waiting…"
    title="Stop waiting?"
    confirm="Cancel the work and erase"
    run={() => kindgi.memory.erasures.resume(id, { force: true })}
  >
    <p>{children}</p>
    <p>
      The erasure then goes on at once. <strong>This can’t be undone.</strong>
    </p>
  </Confirm>
);

export function Obstacle({ erasure }: { erasure: MemoryErasure }): ReactNode {
  const { id, status, lastError, waitingOn, attempts } = erasure;
  if (status === 'completed' || !lastError) return null;
  switch (lastError) {
    case 'not-yet:shared-run':
      return (
        <Notice tone="caution" title="Waiting for a flow that also serves other people">
          <p>
            Ending it now would cut their work short, so the erasure lets it finish.{' '}
            {waitingOn?.until && (
              <>
                On <Time at={waitingOn.until} /> it stops waiting and cancels the flow.{' '}
              </>
            )}
            Meanwhile this person’s facts and messages stay hidden.
          </p>
          <small>
            Run <code>{waitingOn?.runId}</code>
          </small>
          <Force id={id}>
            The shared flow will be cancelled, and other people may lose its unfinished work. Their own
            conversations and facts stay.
          </Force>
        </Notice>
      );
    case 'not-yet:run-executing':
      return (
        <Notice tone="busy" title="Waiting for an agent to finish answering this person">
          <p>This usually takes seconds, and never more than 15 minutes.</p>
          <Force id={id}>
            The answer under way will be cancelled, and so will any unfinished flow that they share with other
            people.
          </Force>
        </Notice>
      );
    case 'not-yet:legal-hold':
      return (
        <Notice tone="caution" title="Waiting for a legal hold to be lifted">
          <p>
            A restored backup brought back a fact that is under hold. It is hidden, and all else is cleared.
            To lift the hold, <Link href="/erasures/new">find the person’s data</Link> by their id.
          </p>
        </Notice>
      );
    case 'not-yet:lock':
      return <Notice tone="busy" title="Waiting for other work in the database to finish" />;
    default:
      return (
        <Notice
          tone={status === 'failed' ? 'bad' : 'caution'}
          title={status === 'failed' ? 'This erasure has stopped' : 'A step failed, and will be tried again'}
        >
          <p>
            It has failed {count(attempts, 'time')}. Their data stays hidden, but is not all erased. If it
            keeps failing, give whoever runs this server the code <code>{lastError}</code>.
          </p>
          <Action label="Try again now" run={() => kindgi.memory.erasures.resume(id).then(refresh)} />
        </Notice>
      );
  }
}
