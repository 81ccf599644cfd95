// Reading the trees and replays around a target's runs.
import { allIds, given, setQuery, spansOf } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { type Name, splitName } from '../ties/names.ts';
import type { Target } from './record.ts';
import { type ReachedTree, reachInTree, type TreeRun, unfinishedIn } from './run-tree.ts';
import { type GivenTarget, givenSeeds, TARGET_COLUMNS, targetOf } from './seed.ts';

type Scope = Context & Target;

const TREES_PER_READ = 500;

async function loadTrees({ db, tenantId, until }: Scope, rootIds: string[]): Promise<Map<string, TreeRun[]>> {
  const runs = await db.query<TreeRun & { rootId: string }>(sql`
    select id, parent_run_id as "parentId", coalesce(root_run_id, id) as "rootId", status, completed_at is not null as finished,
      joined_conversation as "joinedConversation",
      to_json(array(select name from ties t where t.tenant_id = r.tenant_id and t.anchor_id = r.id)) as names
    from (
      select * from kernel_runs where tenant_id = ${tenantId} and id = any(${rootIds}::uuid[])
      union all
      select * from kernel_runs where tenant_id = ${tenantId} and root_run_id = any(${rootIds}::uuid[]) and created_at <= ${until}) r`);
  const trees = new Map(rootIds.map((id): [string, TreeRun[]] => [id, []]));
  for (const run of runs) trees.get(run.rootId)?.push(run);
  return trees;
}

const replaysOf = ({ db, tenantId, until }: Scope, runIds: string[]): Promise<(Root & { id: string })[]> =>
  db.query(sql`
    with recursive replays as (
      select id, root_run_id from kernel_runs
      where tenant_id = ${tenantId} and replay_of = any(${runIds}::uuid[]) and created_at <= ${until}
      union select next.* from replays, lateral (
        select id, root_run_id from kernel_runs
        where tenant_id = ${tenantId} and replay_of = replays.id and created_at <= ${until} offset 0) next)
    select id, coalesce(root_run_id, id) as "rootId" from replays`);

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
  select distinct coalesce(root_run_id, id) as "rootId" from kernel_runs
  where tenant_id = ${tenantId} and id = any(${runIds}) and (linked or completed_at is null)`;

const rootsOfRuns = setQuery<string[], Root>(
  (tenantId, lists) => sql`
    with ${given(spansOf(lists), 'first int, last int')}
    select place, "rootId" from given, lateral (${rootsOf(tenantId, sql`(${allIds(lists)})[first:last]`)}) roots`,
);

/** Of the target's trees, those with a run that is unfinished, or whose replay may be. */
const rootsToSettle = setQuery<GivenTarget, Root>((tenantId, targets) => {
  const seedRuns = sql`array(select anchor_id from ${givenSeeds(tenantId)} s where anchor = 'run')`;
  const runs = sql`select id, root_run_id, completed_at from kernel_runs where tenant_id = ${tenantId}`;
  return sql`
    with ${given(targets, TARGET_COLUMNS)}
    select distinct place, coalesce(root_run_id, id) as "rootId"
    from given, lateral (select array(${rootsOf(tenantId, seedRuns)}) as ids offset 0) roots,
      lateral (${runs} and id = any(roots.ids) union all ${runs} and root_run_id = any(roots.ids) offset 0) member
    where completed_at is null or exists (${runs} and replay_of = member.id offset 0)`;
});

/**
 * Reads these trees, and those around the replays of whatever is reached in them. It holds a few at a time, and of the
 * others only what `keep` makes of them, so that a person with many trees takes little memory.
 */
async function reachFrom<Kept>(
  scope: Scope,
  roots: Root[],
  keep: (tree: ReachedTree) => Kept,
): Promise<Kept[]> {
  if (roots.length === 0) return [];
  const alias = await participantOfConversation(scope);
  const subject = { name: scope.name, alias, alsoTheirs: new Set<string>() };
  const kept = new Map<string, Kept>();
  const unread = new Set(roots.map(({ rootId }) => rootId));
  while (unread.size > 0) {
    const reached: string[] = [];
    for (const [rootId, runs] of await loadTrees(scope, [...unread].slice(0, TREES_PER_READ))) {
      unread.delete(rootId);
      const tree = reachInTree(runs, subject);
      kept.set(rootId, keep(tree));
      for (const { id } of tree.reached) reached.push(id);
    }
    // A tree is read again when a replay in it turns out to be theirs.
    for (const { id, rootId } of await replaysOf(scope, reached)) {
      if (!subject.alsoTheirs.has(id)) unread.add(rootId);
      subject.alsoTheirs.add(id);
    }
  }
  return [...kept.values()];
}

/** What `keep` makes of each tree around some of the target's runs. */
export const reachTrees = async <Kept>(
  scope: Scope,
  runIds: string[],
  keep: (tree: ReachedTree) => Kept,
): Promise<Kept[]> => reachFrom(scope, runIds.length > 0 ? await rootsOfRuns(scope, [runIds]) : [], keep);

/** The target's trees in which a reached run is unfinished. */
export async function unsettledTrees(scope: Scope): Promise<ReachedTree[]> {
  const roots = await rootsToSettle(scope, [targetOf(scope)]);
  return (await reachFrom(scope, roots, (tree) => (unfinishedIn(tree).length > 0 ? [tree] : []))).flat();
}

/** Whether one of these runs has a child or a replay that is not among them. */
export async function leadsBeyond({ db, tenantId, until }: Scope, runIds: string[]): Promise<boolean> {
  const runs = sql`select id from kernel_runs where tenant_id = ${tenantId} and created_at <= ${until}`;
  const other = await db.first(sql`
    ${runs} and parent_run_id = any(${runIds}::uuid[]) union all ${runs} and replay_of = any(${runIds}::uuid[])
    except select unnest(${runIds}::uuid[]) limit 1`);
  return other !== undefined;
}
