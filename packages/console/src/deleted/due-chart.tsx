import type { RetentionScheduledItem } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { DAY_SECONDS, number } from '../words/format.ts';

const SPANS: [name: string, withinDays: number][] = [
  ['In under a day', 1],
  ['1 to 7 days', 7],
  ['7 to 30 days', 30],
  ['30 to 90 days', 90],
  ['90 to 365 days', 365],
];
const NAMES = ['Due now', ...SPANS.map(([name]) => name), 'Later'];

function spanOf({ pastGrace, purgeAt }: RetentionScheduledItem): string {
  const days = (Date.parse(purgeAt) - Date.now()) / 1000 / DAY_SECONDS;
  return pastGrace ? 'Due now' : (SPANS.find(([, withinDays]) => days <= withinDays)?.[0] ?? 'Later');
}

/** A list that is drawn as bars, so a screen reader gets the numbers. Each record is in one bar. */
export function DueChart({ records }: { records: RetentionScheduledItem[] }): ReactNode {
  const spans = Map.groupBy(records, spanOf);
  const most = Math.max(...[...spans.values()].map(({ length }) => length));
  return (
    <dl className="chart">
      {NAMES.map((name) => {
        const amount = spans.get(name)?.length ?? 0;
        return (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {number(amount)}
              <i style={{ height: `${(amount / most) * 6}rem` }} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
