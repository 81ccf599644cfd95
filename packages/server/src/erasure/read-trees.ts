// Reading the trees and replays around a target's runs.
import { allIds, given, setQuery, spansOf } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { type Name, splitName } from '../ties/names.ts';
import type { Target } from './record.ts';
import { type ReachedTree, reachInTree, type TreeRun, unfinishedIn } from './run-tree.ts';
import { type GivenTarget, givenSeeds, seedPages, TARGET_COLUMNS, targetOf } from './seed.ts';

type Scope = Context & Target;

interface Root {
  rootId: string;
}

const MOST_TREES_PER_READ = 500;
const MOST_RUNS_PER_READ = 10_000;

/** The runs of these trees. If there are several trees, it stops at `MOST_RUNS_PER_READ`. */
function loadRuns({ db, tenantId, until }: Scope, rootIds: string[]): Promise<(TreeRun & Root)[]> {
  return db.query(sql`
    select id, parent_run_id as "parentId", coalesce(root_run_id, id) as "rootId", status, completed_at is not null as finished,
      joined_conversation as "joinedConversation",
      to_json(array(select name from ties t where t.tenant_id = r.tenant_id and t.anchor_id = r.id)) as names
    from (
      select * from kernel_runs where tenant_id = ${tenantId} and id = any(${rootIds}::uuid[])
      union all
      select * from kernel_runs where tenant_id = ${tenantId} and root_run_id = any(${rootIds}::uuid[]) and created_at <= ${until}) r
    limit ${rootIds.length > 1 ? MOST_RUNS_PER_READ : undefined}`);
}

/** Takes the roots from `unread` until none is left, and gives their trees, a few large ones or many small ones at a time. */
async function* loadTrees(scope: Scope, unread: Set<string>): AsyncGenerator<Map<string, TreeRun[]>> {
  for (let count = MOST_TREES_PER_READ; unread.size > 0; ) {
    const rootIds = [...unread].slice(0, count);
    const runs = await loadRuns(scope, rootIds);
    const fitting = Math.floor((rootIds.length * MOST_RUNS_PER_READ) / (2 * runs.length));
    count = Math.max(1, Math.min(fitting, MOST_TREES_PER_READ));
    if (rootIds.length > 1 && runs.length === MOST_RUNS_PER_READ) continue;
    const trees = new Map(rootIds.map((id): [string, TreeRun[]] => [id, []]));
    for (const run of runs) trees.get(run.rootId)?.push(run);
    for (const id of rootIds) unread.delete(id);
    yield trees;
  }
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
  for await (const trees of loadTrees(scope, unread)) {
    const reached: string[] = [];
    for (const [rootId, runs] of trees) {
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

/** All of the target's records, a page at a time, with what `keep` makes of each tree that no earlier page had. */
export async function* reachByPage<Kept>(
  scope: Scope,
  keep: (tree: ReachedTree) => Kept,
): AsyncGenerator<{ seeds: string[]; trees: Kept[] }> {
  const read = new Set<string>();
  for await (const seeds of seedPages(scope)) {
    const roots = (await rootsOfRuns(scope, [seeds])).filter(({ rootId }) => !read.has(rootId));
    for (const { rootId } of roots) read.add(rootId);
    yield { seeds, trees: await reachFrom(scope, roots, keep) };
  }
}

/** The target's trees in which a reached run is unfinished. */
export async function unsettledTrees(scope: Scope): Promise<ReachedTree[]> {
  const roots = await rootsToSettle(scope, [targetOf(scope)]);
  return (await reachFrom(scope, roots, (tree) => (unfinishedIn(tree).length > 0 ? [tree] : []))).flat();
}

/** How many sub-runs the trees of these runs have, up to `most`. */
export async function countSubRuns({ db, tenantId }: Scope, runIds: string[], most: number): Promise<number> {
  const { count } = await db.one<{ count: number }>(sql`
    select count(*) from (
      select from kernel_runs where tenant_id = ${tenantId} and root_run_id = any(array(${rootsOf(tenantId, sql`${runIds}::uuid[]`)}))
      limit ${most}) below`);
  return count;
}

/** Whether one of these runs has a child or a replay that is not among them. */
export async function leadsBeyond({ db, tenantId, until }: Scope, runIds: string[]): Promise<boolean> {
  const runs = sql`select id from kernel_runs where tenant_id = ${tenantId} and created_at <= ${until}`;
  const other = await db.first(sql`
    ${runs} and parent_run_id = any(${runIds}::uuid[]) union all ${runs} and replay_of = any(${runIds}::uuid[])
    except select unnest(${runIds}::uuid[]) limit 1`);
  return other !== undefined;
}
