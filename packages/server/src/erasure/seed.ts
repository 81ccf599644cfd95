// Seed: what the selector names directly.
import { MAX as MAX_UUID } from 'uuid';
import { isUuid } from '../db/ids.ts';
import { limitOf } from '../db/limit.ts';
import { given, setQuery } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { splitName } from '../ties/names.ts';
import type { Step, Target } from './record.ts';

/** A target as an item of a set statement. A fact is named by its id, and needs no tie. */
export interface GivenTarget extends Target {
  fact?: string;
}

export const TARGET_COLUMNS = 'name text, until timestamptz, fact uuid';

export function targetOf({ name, until }: Target): GivenTarget {
  const { kind, id } = splitName(name);
  return { name, until, fact: kind === 'fact' && isUuid(id) ? id : undefined };
}

export const tiedTo = (tenantId: string, name: unknown, until: unknown): Sql =>
  sql`select anchor, anchor_id from ties where tenant_id = ${tenantId} and name = ${name} and created_at <= ${until}`;

const seeds = (
  tenantId: string,
  { name, until, fact }: Partial<Record<keyof GivenTarget, unknown>>,
): Sql => sql`
  (${tiedTo(tenantId, name, until)} union all select 'fact', id from memory_facts where tenant_id = ${tenantId} and id = ${fact})`;

const GIVEN = { name: sql`given.name`, until: sql`given.until`, fact: sql`given.fact` };

/** The target's records, as `anchor` and `anchor_id`. */
export const seedsOf = (scope: Context & Target): Sql => seeds(scope.tenantId, targetOf(scope));

/** The same for the target in the row `given`. */
export const givenSeeds = (tenantId: string): Sql => seeds(tenantId, GIVEN);

const SEEDS_PER_PAGE = 2000;

/** The ids of all the records that are tied to the target, a page at a time, in the order of `nextBatch`. */
export async function* seedPages({ db, tenantId, name, until }: Context & Target): AsyncGenerator<string[]> {
  for (let last = { anchor: 'run', id: MAX_UUID }; ; ) {
    const page = await db.query<typeof last>(sql`
      select anchor, anchor_id as id from (${tiedTo(tenantId, name, until)}) tied
      where (anchor, anchor_id) < (${last.anchor}, ${last.id}) order by anchor desc, anchor_id desc ${limitOf(SEEDS_PER_PAGE)}`);
    if (page.length > 0) yield page.map(({ id }) => id);
    if (page.length < SEEDS_PER_PAGE) return;
    last = page.at(-1) as typeof last;
  }
}

// Most tenants have no hold, and then the person's facts are not read. One in a lawsuit has more holds than a person has facts.
const heldFacts = setQuery<GivenTarget, { id: string }>((tenantId, targets) => {
  const held = sql`select id from memory_facts where tenant_id = ${tenantId} and legal_hold`;
  return sql`
    with ${given(targets, TARGET_COLUMNS)}
    select place, id from given, lateral (
      ${held} and id = any(array(select anchor_id from ${givenSeeds(tenantId)} s where anchor = 'fact')) offset 0) theirs
    where exists (${held})`;
});

export const heldFactIds = async (scope: Context & Target): Promise<string[]> =>
  (await heldFacts(scope, [targetOf(scope)])).map(({ id }) => id).sort();

export function seed({ erasure, now }: Step): void {
  erasure.startedAt ??= now.toISOString();
  erasure.phase = 'expand';
}
