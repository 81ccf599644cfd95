// Counting reached rows as an erasure does.
import { countsOf, type Store } from '../data-map/store.ts';
import { join, raw, type Sql, sql } from '../db/sql.ts';
import type { Settings } from '../settings/index.ts';

export type Counts = Record<string, number>;

/** What one row of the store adds to the counts, as a JSON object. */
export function countsOfRow(store: Store, settings: Settings): Sql {
  const amounts = Object.entries(countsOf(store)).map(([name, amount]) => `'${name}', ${amount}`);
  const cleared = raw(`jsonb_build_object(${amounts.join()})`);
  const held = store.held?.(settings);
  if (!held) return cleared;
  return join(
    [sql`case when ${held} then`, raw(`'{"${store.table}_held": 1}' else`), cleared, sql`end`],
    ' ',
  );
}

export function addTo(total: Counts, counts: Counts, times = 1): void {
  for (const [name, count] of Object.entries(counts)) total[name] = (total[name] ?? 0) + count * times;
}
