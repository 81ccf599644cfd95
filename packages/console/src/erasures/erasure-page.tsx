import type { ErasureSelector, MemoryErasure } from '@kindgi/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { kindgi } from '../api/client.ts';
import { Icon } from '../ui/icon.tsx';
import { Card, Details, Page, Time } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { actorName, distance } from '../words/format.ts';
import { clearedIn } from '../words/stores.ts';
import { Sentences, StoreCounts, sideEffects } from './counts.tsx';
import { Obstacle } from './obstacle.tsx';
import { Status } from './parts.tsx';
import { usePreview } from './preview.tsx';
import { idIn, isMoving, isParked, KINDS, PHASES, reference } from './words.ts';

/** Each read is an audited request, so a wait is looked at less often than work, and an end not at all. */
function pollMs(erasure?: MemoryErasure): number | false {
  if (erasure && isParked(erasure)) return 60_000;
  if (!erasure || !isMoving(erasure)) return false;
  return erasure.lastError ? 3000 : 500;
}

function Phases({ erasure: { phase, status } }: { erasure: MemoryErasure }): ReactNode {
  const phases = Object.entries(PHASES);
  const current = status === 'completed' ? phases.length : phases.findIndex(([key]) => key === phase);
  return (
    <ol className="steps" aria-label="Phases">
      {phases.map(([key, [name, does]], place) => (
        <li
          key={key}
          className={place < current ? 'done' : undefined}
          aria-current={place === current ? 'step' : undefined}
        >
          <span className="dot">{place < current ? <Icon name="check" /> : place + 1}</span>
          <span>
            {name}
            {place < current && <span className="unseen">, done</span>}
            <small>{does}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}

function Cleared({ erasure: { counts, status } }: { erasure: MemoryErasure }): ReactNode {
  const done = status === 'completed';
  return (
    <Card title={done ? 'What was cleared' : 'Cleared so far'}>
      {clearedIn(counts).length > 0 ? (
        <StoreCounts counts={counts} />
      ) : (
        <p className="muted">
          {done ? 'Nothing was cleared. If you expected data, check the id and its kind.' : 'Nothing yet.'}
        </p>
      )}
      <Sentences items={sideEffects(counts, 'did')} />
      {Boolean(counts.memory_facts_review) && <Link href="/reviews">Go to Reviews</Link>}
    </Card>
  );
}

const ToClear = ({ selector }: { selector: ErasureSelector }): ReactNode => (
  <Card title="What is still to be cleared">
    <Loaded query={usePreview(selector)}>
      {({ counts }) => (
        <>
          <StoreCounts counts={counts} />
          <Sentences items={sideEffects(counts, 'will')} />
        </>
      )}
    </Loaded>
  </Card>
);

function About({ erasure }: { erasure: MemoryErasure }): ReactNode {
  const { selectorKind, selector, requestedBy, createdAt, completedAt, replayedAt, scrubbedAt, status } =
    erasure;
  const done = status === 'completed';
  return (
    <Card title="Details">
      <Details
        items={{
          For: KINDS[selectorKind].name,
          Id: selector ? <bdi className="name">{idIn(selector)}</bdi> : done && 'No longer kept',
          'Started by': actorName(requestedBy),
          Started: <Time at={createdAt} />,
          'Open for': !done && distance(replayedAt ?? createdAt),
          Completed: completedAt && <Time at={completedAt} />,
          'Repeated after a restore': replayedAt && <Time at={replayedAt} />,
          Wait: erasure.forced && 'Ended early by an admin',
          'Wiped from disk':
            done && (scrubbedAt ? <Time at={scrubbedAt} /> : 'At the next clean-up of the disk'),
        }}
      />
    </Card>
  );
}

export function ErasurePage({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ['erasure', id],
    queryFn: () => kindgi.memory.erasures.get(id),
    refetchInterval: ({ state }) => pollMs(state.data),
  });
  return (
    <Page
      title={`Erasure ${reference(id)}`}
      back={['Erasures', '/erasures']}
      actions={
        query.data?.status === 'completed' && (
          <Link className="button solid" href={`/erasures/${id}/receipt`}>
            Open the receipt
          </Link>
        )
      }
    >
      <Loaded query={query}>
        {(erasure) => (
          <>
            <Card
              title="Progress"
              aside={
                <span role="status">
                  <Status erasure={erasure} />
                </span>
              }
            >
              <Phases erasure={erasure} />
            </Card>
            <Obstacle erasure={erasure} />
            <div className="pair wide-first">
              {erasure.status === 'waiting-on-run' && erasure.selector ? (
                <ToClear selector={erasure.selector} />
              ) : (
                <Cleared erasure={erasure} />
              )}
              <About erasure={erasure} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
