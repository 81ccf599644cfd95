// Which records an access export gives as ids alone, since they may hold someone else's words.
import { isUuid } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { notBeingErased } from '../ties/fence.ts';
import { type Name, splitName } from '../ties/names.ts';
import type { Scope, Survey } from './survey.ts';

export interface Withholding {
  /** The names of the person whom the export is for. */
  self: Name[];
  /** For each reached run, fact and conversation, whether it is withheld. */
  reached: Map<string, boolean>;
}

const NAMES_A_PERSON = sql`name not like 'conversation:%'`;

/** A conversation or a fact is exported for the one person that it names, if it names just one. */
async function namesOfSelf({ db, tenantId, name }: Scope): Promise<Name[]> {
  const { kind, id } = splitName(name);
  if (kind === 'participant' || kind === 'external' || !isUuid(id)) return [name];
  const people = await db.query<{ name: Name }>(
    sql`select name from ties where tenant_id = ${tenantId} and anchor_id = ${id} and ${NAMES_A_PERSON}`,
  );
  return people.length === 1 ? people.map((person) => person.name) : [];
}

/** Those that name another person, or that no read may return: under review, or being erased. */
async function notTheirsAlone({ db, tenantId }: Scope, self: Name[], ids: string[]): Promise<string[]> {
  const found = await db.query<{ id: string }>(sql`
    select anchor_id as id from ties
    where tenant_id = ${tenantId} and anchor_id = any(${ids}::uuid[]) and ${NAMES_A_PERSON} and name <> all(${self}::text[])
    union select id from memory_facts where tenant_id = ${tenantId} and id = any(${ids}::uuid[]) and in_review
    union select id from unnest(${ids}::uuid[]) id where not ${notBeingErased(tenantId, 'id')}`);
  return found.map(({ id }) => id);
}

/**
 * Words move along a tree. A run holds what the runs below it returned, so another's run taints all above it.
 * A run may have been handed what its parent had, unless it names the person itself. A replay copies its original.
 */
async function spreadAlongTrees(
  scope: Scope,
  { reach, trees }: Survey,
  withheld: Set<string>,
): Promise<void> {
  const { db, tenantId, name } = scope;
  const reached = new Set(reach.ids.run);
  const inTrees = new Map(trees.flatMap((tree) => tree.reached.map((run) => [run.id, run] as const)));
  const children = await db.query<{ id: string; parentId: string }>(sql`
    select id, parent_run_id as "parentId" from kernel_runs
    where tenant_id = ${tenantId} and parent_run_id = any(${[...inTrees.keys()]}::uuid[])`);
  const replays = await db.query<{ id: string; replayOf: string }>(sql`
    select id, replay_of as "replayOf" from kernel_runs
    where tenant_id = ${tenantId} and id = any(${reach.ids.run}::uuid[]) and replay_of is not null`);

  // A set's iterator also visits what is added on the way.
  for (const { id, parentId } of children) if (!reached.has(id)) withheld.add(parentId);
  for (const id of withheld) withheld.add(inTrees.get(id)?.parentId ?? id);

  const heirs = new Map<string, string[]>();
  const inherit = (from: string, id: string): unknown => heirs.get(from)?.push(id) ?? heirs.set(from, [id]);
  for (const { id, parentId, names } of inTrees.values())
    if (parentId && !names.includes(name)) inherit(parentId, id);
  for (const { id, replayOf } of replays) {
    if (reached.has(replayOf)) inherit(replayOf, id);
    else withheld.add(id);
  }
  for (const id of withheld) for (const heir of heirs.get(id) ?? []) withheld.add(heir);
}

export async function decideWithholding(scope: Scope, survey: Survey): Promise<Withholding> {
  const self = await namesOfSelf(scope);
  const ids = Object.values(survey.reach.ids).flat();
  const withheld = new Set(await notTheirsAlone(scope, self, ids));
  await spreadAlongTrees(scope, survey, withheld);
  return { self, reached: new Map(ids.map((id) => [id, withheld.has(id)])) };
}

/** Of records that a reached row also hangs on, those that are someone else's. Any run that is not reached is. */
export async function othersAmong(scope: Scope, { self }: Withholding, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const runs = await scope.db.query<{ id: string }>(
    sql`select id from kernel_runs where tenant_id = ${scope.tenantId} and id = any(${ids}::uuid[])`,
  );
  return new Set([...runs.map(({ id }) => id), ...(await notTheirsAlone(scope, self, ids))]);
}
