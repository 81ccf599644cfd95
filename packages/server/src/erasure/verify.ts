// Verify: search again for what should be gone. Nothing counts as cleared on the word of the statement that cleared it.
import type { Reach } from '../data-map/reach.ts';
import type { Store } from '../data-map/store.ts';
import { join, raw, sql, when } from '../db/sql.ts';
import { ONE_PASS, rowsToClear } from './clear.ts';
import type { Step } from './record.ts';
import { seedsOf } from './seed.ts';

export class RowsRemain extends Error {
  readonly code: string;

  constructor(tables: string[]) {
    super('Rows remain after clearing.');
    this.code = `rows-remain:${tables.join(',')}`;
  }
}

/** The tables that still have reached rows. */
export async function tablesNotClear(step: Step, stores: Store[], reach: Reach): Promise<string[]> {
  const searches = stores.flatMap((store) =>
    rowsToClear(step, store, reach).map(
      (condition) => sql`select ${raw(`'${store.table}'`)} as table from (
      select from ${raw(store.table)} where ${condition} ${ONE_PASS}) found having count(*) > 0`,
    ),
  );
  if (searches.length === 0) return [];
  return (await step.db.query<{ table: string }>(join(searches, ' union '))).map(({ table }) => table);
}

/** Searches from the selector: after a batch, none of it may be found, and after the last, nothing but held facts. */
export async function verifyUntied(step: Step, { ids, last }: Reach, held: string[]): Promise<void> {
  const [some] = [...ids.run, ...ids.fact, ...ids.conversation];
  const found = await step.db.first(sql`
    select from ${seedsOf(step)} s where anchor_id <> all(${held}::uuid[]) ${when(!last, sql`and anchor_id = ${some}`)} limit 1`);
  if (found) throw new RowsRemain(['ties']);
}
