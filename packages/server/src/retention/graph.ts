// How runs, facts and conversations are grouped and linked, for `needs.ts` to walk.
import type { Anchor } from '../data-map/store.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import type { Ids } from './ids.ts';

/** Queries over one tenant's records of a kind. */
export interface Graph {
  /** The `id` and `group_id` of each record. */
  placed(ids: Ids): Sql;
  /** The records that are needed for a reason of this kind's own. */
  held?(ids: Ids): Sql;
  links?: {
    /** The groups of those records that are linked to any other. */
    starts(ids: Ids): Sql;
    /** The `id` and `purged_at` of a group's records. */
    members(group: Sql): Sql;
    /** The groups that these records lead to. */
    next(members: Ids): Sql;
  };
}

const eachAlone = (ids: Ids): Sql => sql`select id, id as group_id from unnest(${ids}) id`;

export function graphOf(anchor: Anchor, tenantId: string): Graph {
  const rowsOf = (table: string): Sql => sql`from ${raw(table)} where tenant_id = ${tenantId}`;
  const runs = rowsOf('kernel_runs');
  const withSources = (ids: Ids): Sql => sql`${rowsOf('memory_fact_sources')} and source_id = any(${ids})`;
  const graphs: Record<Anchor, Graph> = {
    run: {
      placed: (ids) => sql`select id, coalesce(root_run_id, id) as group_id ${runs} and id = any(${ids})`,
      held: (ids) => sql`select source_id ${withSources(ids)}`,
      links: {
        starts: (ids) => sql`select coalesce(root_run_id, id) ${runs} and id = any(${ids}) and linked`,
        members: (root) => sql`
          select id, purged_at ${runs} and id = ${root} union all select id, purged_at ${runs} and root_run_id = ${root}`,
        next: (members) => sql`select coalesce(root_run_id, id) ${runs} and replay_of = any(${members})`,
      },
    },
    fact: {
      placed: eachAlone,
      links: {
        starts: (ids) => sql`select source_id ${withSources(ids)}`,
        members: (id) => sql`select id, purged_at ${rowsOf('memory_facts')} and id = ${id}`,
        next: (members) => sql`select fact_id ${withSources(members)}`,
      },
    },
    conversation: {
      placed: eachAlone,
      // Its runs' trees are read against its participant, whom only its ties name.
      held: (ids) => sql`
        select split_part(name, ':', 2)::uuid ${rowsOf('ties')}
          and name = any(array(select 'conversation:' || unnest(${ids}))) and anchor = 'run'`,
    },
  };
  return graphs[anchor];
}
