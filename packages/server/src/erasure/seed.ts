// Seed: what the selector names directly.
import { NIL } from 'uuid';
import type { Reach } from '../data-map/reach.ts';
import type { Anchor } from '../data-map/store.ts';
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

const tiedTo = (tenantId: string, name: unknown, until: unknown): Sql =>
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

/** The ids of all the records that are tied to the target, a page at a time. */
export async function* seedPages({ db, tenantId, name, until }: Step): AsyncGenerator<string[]> {
  for (let last = { anchor: '', id: NIL }; ; ) {
    const page = await db.query<typeof last>(sql`
      select anchor, anchor_id as id from (${tiedTo(tenantId, name, until)}) tied
      where (anchor, anchor_id) > (${last.anchor}, ${last.id}) order by anchor, anchor_id ${limitOf(SEEDS_PER_PAGE)}`);
    if (page.length > 0) yield page.map(({ id }) => id);
    if (page.length < SEEDS_PER_PAGE) return;
    last = page.at(-1) as typeof last;
  }
}

// Driven by the holds, which are few, and not by the person's facts.
const heldFacts = setQuery<GivenTarget, { id: string }>(
  (tenantId, targets) => sql`
    with ${given(targets, TARGET_COLUMNS)}
    select place, f.id from memory_facts f, given where f.tenant_id = ${tenantId} and f.legal_hold
      and exists (select from ${givenSeeds(tenantId)} s where s.anchor = 'fact' and s.anchor_id = f.id offset 0)`,
);

export const heldFactIds = async (scope: Context & Target): Promise<string[]> =>
  (await heldFacts(scope, [targetOf(scope)])).map(({ id }) => id).sort();

const topSeeds = setQuery<GivenTarget & { held: string[]; size: number }, { anchor: Anchor; ids: string }>(
  (tenantId, targets) => sql`
    with ${given(targets, `${TARGET_COLUMNS}, held uuid[], size int`)}
    select place, groups.* from given, lateral (
      select anchor, string_agg(anchor_id::text, ',') as ids from (
        ${tiedTo(tenantId, GIVEN.name, GIVEN.until)} and anchor_id <> all(held)
        order by anchor desc, anchor_id desc limit size) batch
      group by anchor) groups`,
);

/**
 * The next batch to clear. Runs come first and conversations last, since a run's tree is read against its
 * conversation's participant. A batch stays tied until it is proved clear, so a crash loses nothing.
 */
export async function nextSeeds(step: Step, held: string[], size: number): Promise<Reach> {
  const { tenantId, name, until } = step;
  const target = targetOf(step);
  // A fact's row may be gone, by an earlier transaction, while some of its revisions are left.
  const ids: Reach['ids'] = {
    run: [],
    fact: target.fact && held.length === 0 ? [target.fact] : [],
    conversation: [],
  };
  // Ascending, since every index scan sorts its array of ids, which is quick only if it is sorted already.
  for (const group of await topSeeds(step, [{ held, size, ...target }]))
    ids[group.anchor] = group.ids.split(',').reverse();
  const { kind, id } = splitName(name);
  return {
    tenantId,
    ids,
    participants: kind === 'participant' ? { ids: [id], until } : undefined,
    last: ids.run.length + ids.fact.length + ids.conversation.length < size,
  };
}

export function seed({ erasure, now }: Step): void {
  erasure.startedAt ??= now.toISOString();
  erasure.phase = 'expand';
}
