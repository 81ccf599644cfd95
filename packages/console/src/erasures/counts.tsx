import type { ReactNode } from 'react';
import { count, number, sum } from '../words/format.ts';
import { type Counts, clearedIn, storeName } from '../words/stores.ts';

const HEADLINES = ['memory_facts', 'agent_conversations', 'conversation_recall', 'kernel_runs'];

export const CountList = ({
  rows,
  className = 'counts',
}: {
  rows: [store: string, count: number][];
  className?: string;
}): ReactNode =>
  rows.length > 0 && (
    <dl className={className}>
      {rows.map(([store, cleared]) => (
        <div key={store}>
          <dt>{storeName(store)}</dt>
          <dd>{number(cleared)}</dd>
        </div>
      ))}
    </dl>
  );

export const StoreCounts = ({ counts }: { counts: Counts }): ReactNode => (
  <>
    <CountList className="figures" rows={HEADLINES.map((store) => [store, counts[store] ?? 0])} />
    <CountList rows={clearedIn(counts).filter(([store]) => !HEADLINES.includes(store))} />
  </>
);

/** What an erasure does besides clearing, as sentences. */
export function sideEffects(counts: Counts, tense: 'will' | 'did'): string[] {
  const held = sum(Object.entries(counts).map(([name, kept]) => (name.endsWith('_held') ? kept : 0)));
  const effects: [amount: number | undefined, one: string, many: string, fate: string][] = [
    [counts.kernel_runs_cancelled, 'unfinished run', 'unfinished runs', 'cancelled'],
    [
      counts.memory_facts_review,
      'fact written from this data',
      'facts written from this data',
      'hidden and sent to review',
    ],
    [held, 'audit event', 'audit events', 'kept in full, under legal hold'],
  ];
  const verb = (amount: number): string => (tense === 'will' ? 'will be' : amount === 1 ? 'was' : 'were');
  return effects.flatMap(([amount, one, many, fate]) =>
    amount ? `${count(amount, one, many)} ${verb(amount)} ${fate}.` : [],
  );
}

export const Sentences = ({ items }: { items: string[] }): ReactNode =>
  items.length > 0 && (
    <ul>
      {items.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
