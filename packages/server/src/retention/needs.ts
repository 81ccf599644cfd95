// Which purged runs, facts and conversations an erasure still needs. They stay or go in groups: a tree of runs is
// one group, under its root's id, and any other record is a group of its own. A group is needed if a record of it
// is live or has words hanging on it, or if it leads to a group that is needed.

import { dataMap } from '../data-map/index.ts';
import { clearedBy } from '../data-map/reach.ts';
import type { Anchor } from '../data-map/store.ts';
import { join, raw, type Sql, sql, when } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import { goesWith } from './anchor-stores.ts';
import { type Graph, graphOf } from './graph.ts';
import { type Ids, nameIds, pack, unpack } from './ids.ts';

/** Queries for the records that a row with words or a person's id is still tied to. */
const holdingWords = (tenantId: string, anchor: Anchor, ids: Ids): Sql[] =>
  dataMap
    .filter((store) => store.erasure && !goesWith(store, anchor))
    .flatMap((store) =>
      (store.ties ?? []).flatMap((tie) => {
        const filled = clearedBy(store, tie).map((column) => `${column} is not null`);
        if (tie.by !== anchor || filled.length === 0) return [];
        return sql`
          select ${raw(tie.column)} from ${raw(store.table)}
          where tenant_id = ${tenantId} and ${raw(tie.column)} = any(${ids}) and (${raw(filled.join(' or '))})`;
      }),
    );

interface Walk {
  /** The groups where it ended, since they have a record that is neither purged nor being purged, or are settled. */
  live?: string[];
  steps?: [from: string, to: string][];
  /** The given records and the purged ones that it came to. Absent if none of the given is linked. */
  purged?: Buffer;
}

/** Follows the links from these records. One live record settles a group, so a large tree is read only once. */
async function walk({ db }: WriteContext, { links }: Graph, ids: Ids, settledAbove?: string): Promise<Walk> {
  if (!links) return {};
  const [givenIds, given] = nameIds('given', ids);
  const members = sql`(${links.members(sql`found.id`)}) member`;
  // `member_ids` is null for a group that is settled or has a live record.
  const visit = (groups: Sql): Sql => sql`
    select id, member_ids, array(${links.next(sql`member_ids`)}) as next from (
      select id, case when not exists (
        select from ${members}
        where ${when(settledAbove, sql`found.id > ${settledAbove} or`)} (purged_at is null and id not in (select unnest(${given}))))
        then array(select id from ${members}) end as member_ids
      from (select distinct id from (${groups}) found (id)) found offset 0) visited`;
  return db.one(sql`
    with recursive ${givenIds}, groups as (${visit(links.starts(given))} union ${visit(sql`select unnest(next) from groups`)})
    select (select json_agg(id) from groups where member_ids is null) as live,
      (select json_agg(array[id, target]) from groups, unnest(next) target) as steps,
      (select ${pack(sql`select unnest(${given}) union select unnest(member_ids) from groups`)}
        where exists (select from groups where member_ids is not null)) as purged`);
}

/** The groups of those records that are needed in themselves, and not just as a way to others. */
async function heldGroups({ db, tenantId }: WriteContext, anchor: Anchor, ids: Ids): Promise<string[]> {
  const { placed, held } = graphOf(anchor, tenantId);
  const [givenIds, given] = nameIds('given', ids);
  const searches = [...(held ? [held(given)] : []), ...holdingWords(tenantId, anchor, given)];
  const { groups = [] } = await db.one<{ groups?: string[] }>(sql`
    with ${givenIds} select json_agg(distinct group_id) as groups from (${placed(sql`array(${join(searches, ' union ')})`)}) held`);
  return groups;
}

/** The groups, and every group that leads to one of them. */
function withThoseLeadingTo(groups: string[], steps: NonNullable<Walk['steps']>): Set<string> {
  const leadingTo = new Map(steps.map(([, to]): [string, string[]] => [to, []]));
  for (const [from, to] of steps) leadingTo.get(to)?.push(from);
  const found = new Set(groups);
  for (const group of found) for (const from of leadingTo.get(group) ?? []) found.add(from);
  return found;
}

export interface Needs {
  neededGroups: Set<string>;
  /** The records, of those given and the purged ones that they are linked to, that nothing needs. */
  unneeded: Ids;
}

/**
 * `ids` are purged, or locked to be. Nothing new can hang on a purged record, so a need never returns. The groups
 * with ids above `settledAbove` have been checked, so one that is still there is taken to be needed.
 */
export async function findNeeds(
  context: WriteContext,
  anchor: Anchor,
  ids: Ids,
  settledAbove?: string,
): Promise<Needs> {
  const graph = graphOf(anchor, context.tenantId);
  const { live = [], steps = [], purged } = await walk(context, graph, ids, settledAbove);
  const candidates = purged ? unpack(purged) : ids;
  const neededGroups = withThoseLeadingTo(
    [...live, ...(await heldGroups(context, anchor, candidates))],
    steps,
  );
  if (neededGroups.size === 0) return { neededGroups, unneeded: candidates };
  const needed = sql`select unnest(${[...neededGroups]}::uuid[])`;
  return {
    neededGroups,
    unneeded: sql`array(select id from (${graph.placed(candidates)}) placed where group_id not in (${needed}))`,
  };
}
