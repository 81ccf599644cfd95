// Verify: search again for what should be gone. Nothing counts as cleared on the word of the statement that cleared it.
import type { Search } from '../data-map/reach.ts';
import { refusal } from '../db/refusal.ts';
import { given, setWrite } from '../db/sets.ts';
import { join, raw, sql, when } from '../db/sql.ts';
import { type Batch, MANY_IDS, type Pass } from './pass.ts';
import { type GivenTarget, givenSeeds, TARGET_COLUMNS, targetOf } from './seed.ts';

export class RowsRemain extends Error {
  readonly code: string;

  constructor(tables: string[]) {
    super('Rows remain after clearing.');
    this.code = `rows-remain:${tables.join(',')}`;
  }
}

/** Those of the searches that find a row, by one statement. */
export async function finding(pass: Pass, searches: Search[]): Promise<Search[]> {
  if (searches.length === 0) return [];
  const { db, tenantId } = pass.context;
  const many = pass.batches.some(({ reach: { ids } }) => ids.run.length + ids.fact.length > MANY_IDS);
  const tries = searches.map(({ store, where }, index) => {
    const table = raw(store.table);
    // An index scan first sorts its array of ids. With many, it pays to ask whether the tenant uses the store at all.
    const used = when(many, sql`and exists (select from ${table} where tenant_id = ${tenantId})`);
    // A limit that the planner can see would make it hope to meet a row early in any index of the tenant.
    return sql`(select ${raw(String(index))} as index from ${table} where ${where} ${used} limit (select 1))`;
  });
  const found = await db.query<{ index: number }>(join(tries, ' union all '));
  return searches.filter((_, place) => found.some(({ index }) => index === place));
}

const refuseTied = refusal('tied', () => new RowsRemain(['ties']));

const refuseIfTied = setWrite<GivenTarget & { held: string[]; one?: string }>(
  (tenantId, targets) => sql`
    with ${given(targets, `${TARGET_COLUMNS}, held uuid[], one uuid`)}
    select ${refuseTied()} from given where case
      when one is null then exists (select from ${givenSeeds(tenantId)} s where anchor_id <> all(held) offset 0)
      else exists (select from ties where tenant_id = ${tenantId} and anchor_id = one and name = given.name offset 0) end`,
);

/**
 * Searches from the selector, and fails the transaction on a find. After a batch, its first record may not be found,
 * and after the last, nothing but held facts.
 */
export function verifyUntied({ step, reach: { ids, last }, held }: Batch): void {
  const one = last ? undefined : (ids.run[0] ?? ids.fact[0] ?? ids.conversation[0]);
  refuseIfTied(step, [{ held, one, ...targetOf(step) }]);
}
