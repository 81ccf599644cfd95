// Expand: from the runs that the selector names to the trees and replays around them.
import { allIds, given, setQuery, spansOf } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { type Name, splitName } from '../ties/names.ts';
import type { Step, Target } from './record.ts';
import { sendToReview } from './review.ts';
import { type ReachedTree, reachInTree, type TreeRun } from './run-tree.ts';
import { type GivenTarget, givenSeeds, seedsOf, TARGET_COLUMNS, targetOf } from './seed.ts';

type Scope = Context & Target;

async function loadTrees({ db, tenantId, until }: Scope, rootIds: string[]): Promise<Map<string, TreeRun[]>> {
  const runs = await db.query<TreeRun & { rootId: string }>(sql`
    select id, parent_run_id as "parentId", coalesce(root_run_id, id) as "rootId", status, completed_at is not null as finished,
      joined_conversation as "joinedConversation",
      array(select name from ties t where t.tenant_id = r.tenant_id and t.anchor_id = r.id) as names
    from (
      select * from kernel_runs where tenant_id = ${tenantId} and id = any(${rootIds}::uuid[])
      union all
      select * from kernel_runs where tenant_id = ${tenantId} and root_run_id = any(${rootIds}::uuid[]) and created_at <= ${until}) r`);
  const trees = new Map(rootIds.map((id): [string, TreeRun[]] => [id, []]));
  for (const run of runs) trees.get(run.rootId)?.push(run);
  return trees;
}

async function participantOfConversation({ db, tenantId, name }: Scope): Promise<Name | undefined> {
  if (splitName(name).kind !== 'conversation') return undefined;
  const tie = await db.first<{ name: Name }>(sql`
    select name from ties where tenant_id = ${tenantId} and name <> ${name} and anchor_id = (
      select anchor_id from ties where tenant_id = ${tenantId} and name = ${name} and anchor = 'conversation')`);
  return tie?.name;
}

interface Root {
  rootId: string;
}

/** A finished run that stands alone reaches only itself, and is left out. `runIds` is an array, in SQL. */
const rootsOf = (tenantId: string, runIds: Sql): Sql => sql`
  select place, "rootId" from given, lateral (
    select distinct coalesce(root_run_id, id) as "rootId" from kernel_runs
    where tenant_id = ${tenantId} and id = any(${runIds}) and (linked or completed_at is null)) roots`;

const rootsOfRuns = setQuery<string[], Root>(
  (tenantId, lists) =>
    sql`with ${given(spansOf(lists), 'first int, last int')} ${rootsOf(tenantId, sql`(${allIds(lists)})[first:last]`)}`,
);

const rootsOfSeeds = setQuery<GivenTarget, Root>(
  (tenantId, targets) => sql`
    with ${given(targets, TARGET_COLUMNS)}
    ${rootsOf(tenantId, sql`array(select anchor_id from ${givenSeeds(tenantId)} s where anchor = 'run')`)}`,
);

/** These trees, and those around the replays of whatever is reached in them. */
async function reachFrom(scope: Scope, roots: Root[]): Promise<ReachedTree[]> {
  const { db, tenantId, name, until } = scope;
  let found = roots;
  if (found.length === 0) return [];

  const subject = { name, alias: await participantOfConversation(scope), alsoTheirs: new Set<string>() };
  const trees = new Map<string, ReachedTree>();
  while (found.length > 0) {
    const reached: string[] = [];
    for (const [rootId, runs] of await loadTrees(scope, [...new Set(found.map(({ rootId }) => rootId))])) {
      const tree = reachInTree(runs, subject);
      trees.set(rootId, tree);
      for (const { id } of tree.reached) reached.push(id);
    }
    const replays = await db.query<{ id: string; rootId: string }>(sql`
      with recursive replays as (
        select id, root_run_id from kernel_runs
        where tenant_id = ${tenantId} and replay_of = any(${reached}::uuid[]) and created_at <= ${until}
        union select next.* from replays, lateral (
          select id, root_run_id from kernel_runs
          where tenant_id = ${tenantId} and replay_of = replays.id and created_at <= ${until} offset 0) next)
      select id, coalesce(root_run_id, id) as "rootId" from replays`);
    found = replays.filter(({ id }) => !subject.alsoTheirs.has(id));
    for (const { id } of replays) subject.alsoTheirs.add(id);
  }
  return [...trees.values()];
}

/** The trees around some of the target's runs. */
export const reachTrees = async (scope: Scope, runIds: string[]): Promise<ReachedTree[]> =>
  reachFrom(scope, runIds.length > 0 ? await rootsOfRuns(scope, [runIds]) : []);

export const reachAllTrees = async (scope: Scope): Promise<ReachedTree[]> =>
  reachFrom(scope, await rootsOfSeeds(scope, [targetOf(scope)]));

export async function expand(step: Step): Promise<void> {
  const reached = (await reachAllTrees(step)).flatMap((tree) => tree.reached);
  const mustSettle = reached.some((run) => !run.finished);
  step.erasure.phase = mustSettle ? 'settle' : 'erase';
  if (!mustSettle) return;
  // Settling can take days, and a summary of their words must not be read meanwhile.
  const seeds = await step.db.query<{ id: string }>(sql`select anchor_id as id from ${seedsOf(step)} s`);
  await sendToReview(
    step,
    [...seeds, ...reached].map(({ id }) => id),
  );
}
