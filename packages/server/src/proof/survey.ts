// What an erasure would reach, found by its own searches and with nothing changed.
import type { ErasureSelector } from '@kindgi/sdk/types';
import type { Reach } from '../data-map/reach.ts';
import type { Anchor } from '../data-map/store.ts';
import { USE_INDEXES } from '../db/planner.ts';
import { sql } from '../db/sql.ts';
import { reachTrees } from '../erasure/read-trees.ts';
import type { Target } from '../erasure/record.ts';
import { idsOf, type ReachedTree, unfinishedIn } from '../erasure/run-tree.ts';
import { seedsOf } from '../erasure/seed.ts';
import type { Context } from '../http/handler.ts';
import { notBeingErased } from '../ties/fence.ts';
import { selectorName, splitName } from '../ties/names.ts';

export type Scope = Context & Target;

export interface Survey {
  /** All of it, as one batch. It holds ids alone. */
  reach: Reach;
  trees: ReachedTree[];
  reviewFactIds: string[];
  /** The counts of what an erasure does besides clearing rows. */
  effects: Record<string, number>;
}

export const scopeOf = (context: Context, selector: ErasureSelector): Scope => ({
  ...context,
  name: selectorName(selector),
  until: 'infinity',
});

/** Runs `read` on one snapshot, in a transaction that PostgreSQL lets neither write nor lock a row. */
export const reading = <T>(scope: Scope, read: (scope: Scope) => Promise<T>): Promise<T> =>
  scope.services.database.transaction((db) => {
    db.send(sql`set transaction isolation level repeatable read, read only`);
    db.send(USE_INDEXES);
    return read({ ...scope, db });
  });

async function factsForReview({ db, tenantId }: Scope, { ids }: Reach): Promise<string[]> {
  const derived = await db.query<{ id: string }>(sql`
    with recursive derived (id) as (
      select fact_id from memory_fact_sources where tenant_id = ${tenantId} and source_id = any(${ids.fact.concat(ids.run)}::uuid[])
      union
      select fact_id from derived, lateral (
        select fact_id from memory_fact_sources where tenant_id = ${tenantId} and source_id = derived.id offset 0) next)
    select f.id from memory_facts f
    where tenant_id = ${tenantId} and id = any(array(select id from derived)) and purged_at is null
      and ${notBeingErased(tenantId, 'f.id')}
    order by id`);
  const erased = new Set(ids.fact);
  return derived.map(({ id }) => id).filter((id) => !erased.has(id));
}

export async function survey(scope: Scope): Promise<Survey> {
  const { db, tenantId, name, until } = scope;
  const groups = await db.query<{ anchor: Anchor; ids: string[] }>(
    sql`select anchor, json_agg(anchor_id order by anchor_id) as ids from ${seedsOf(scope)} s group by anchor`,
  );
  const ids: Reach['ids'] = { run: [], fact: [], conversation: [] };
  for (const group of groups) ids[group.anchor] = group.ids;
  const trees = await reachTrees(scope, ids.run, (tree) => tree);
  ids.run = [...new Set(ids.run.concat(trees.flatMap(({ reached }) => idsOf(reached))))];

  const { kind, id } = splitName(name);
  const participants = kind === 'participant' ? { ids: [id], until } : undefined;
  const hostRuns = trees.flatMap(({ hosts }) => idsOf(hosts));
  const reach: Reach = { tenantId, ids, hostRuns, participants, last: true };
  const reviewFactIds = await factsForReview(scope, reach);
  const effects = {
    kernel_runs_cancelled: trees.flatMap(unfinishedIn).length,
    ...(reviewFactIds.length > 0 && { memory_facts_review: reviewFactIds.length }),
  };
  return { reach, trees, reviewFactIds, effects };
}
