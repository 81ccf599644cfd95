// Verify: search again for what should be gone. Nothing counts as cleared on the word of the statement that cleared it.
import { clearedStores } from '../data-map/index.ts';
import type { Reach } from '../data-map/reach.ts';
import { given, setQuery } from '../db/sets.ts';
import { join, raw, sql } from '../db/sql.ts';
import { ONE_PASS, rowsToClear } from './clear.ts';
import type { Step } from './record.ts';
import { type GivenTarget, givenSeeds, TARGET_COLUMNS, targetOf } from './seed.ts';
import { passQuery } from './together.ts';

export class RowsRemain extends Error {
  readonly code: string;

  constructor(tables: string[]) {
    super('Rows remain after clearing.');
    this.code = `rows-remain:${tables.join(',')}`;
  }
}

/** The tables that still have reached rows. Searched together, they may be another erasure's. */
export const tablesNotClear = passQuery<{ table: string }>((pass) => {
  const searches = clearedStores.flatMap((store) =>
    rowsToClear(pass, store).map(
      ({ where }) => sql`select ${raw(`'${store.table}'`)} as table from (
      select from ${raw(store.table)} where ${where} ${ONE_PASS}) found having count(*) > 0`,
    ),
  );
  return searches.length > 0 ? join(searches, ' union ') : undefined;
});

const stillTied = setQuery<GivenTarget & { held: string[]; one?: string }, object>(
  (tenantId, targets) => sql`
    with ${given(targets, `${TARGET_COLUMNS}, held uuid[], one uuid`)}
    select place from given where case
      when one is null then exists (select from ${givenSeeds(tenantId)} s where anchor_id <> all(held) offset 0)
      else exists (select from ties where tenant_id = ${tenantId} and anchor_id = one and name = given.name offset 0) end`,
);

/** Searches from the selector: after a batch, its first record may not be found, and after the last, nothing but held facts. */
export async function verifyUntied(step: Step, { ids, last }: Reach, held: string[]): Promise<void> {
  const one = last ? undefined : (ids.run[0] ?? ids.fact[0] ?? ids.conversation[0]);
  const [found] = await stillTied(step, [{ ...targetOf(step), held, one }]);
  if (found) throw new RowsRemain(['ties']);
}
