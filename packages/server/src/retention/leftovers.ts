// An erasure finds words through runs, facts and conversations. So a purged one keeps its ids and ties for as long
// as anything must be found through it, and no longer.
import { dataMap } from '../data-map/index.ts';
import { clearedBy } from '../data-map/reach.ts';
import type { Anchor, Store } from '../data-map/store.ts';
import { join, raw, type Sql, sql, when } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';

/** An erasure follows these rows through a purged fact to those derived from it, so they go last. */
export const FACT_LINKS = 'memory_fact_sources';

export const anchorStore = (anchor: Anchor): Store =>
  dataMap.find((store) => store.anchor === anchor) as Store;

export const goesWith = (store: Store, anchor: Anchor): boolean =>
  store.domain === anchorStore(anchor).domain;

interface Needs {
  /** Queries for the `id`s, among `ids`, that are needed for a reason of this anchor's own. */
  outright(tenantId: string, ids: Sql): Sql[];
  /** For records that an erasure walks between: those among `ids` that lead anywhere, and where `id` leads. */
  walk?: { starts(tenantId: string, ids: Sql): Sql; next(tenantId: string, id: Sql, isLive: Sql): Sql };
}

const sourcesOfFacts = (tenantId: string, ids: Sql): Sql =>
  sql`select source_id as id from memory_fact_sources where tenant_id = ${tenantId} and source_id = any(${ids})`;

const NEEDS: Record<Anchor, Needs> = {
  run: {
    outright: (tenantId, ids) => [sourcesOfFacts(tenantId, ids)],
    walk: {
      starts: (tenantId, ids) =>
        sql`select id from kernel_runs where tenant_id = ${tenantId} and id = any(${ids}) and linked`,
      // A run leads to its root and a root to its runs, so a tree stays or goes as one. One live run is enough to
      // keep it, which spares reading a large tree for every batch.
      next(tenantId, id, isLive) {
        const members = sql`select id from kernel_runs where tenant_id = ${tenantId} and root_run_id = ${id}`;
        return sql`
          select root_run_id as id from kernel_runs where tenant_id = ${tenantId} and id = ${id} and root_run_id is not null
          union all (${members} and ${isLive} limit 1)
          union all ${members} and not exists (${members} and ${isLive})
          union all select id from kernel_runs where tenant_id = ${tenantId} and replay_of = ${id}`;
      },
    },
  },
  fact: {
    outright: () => [],
    walk: {
      starts: sourcesOfFacts,
      next: (tenantId, id) =>
        sql`select fact_id as id from memory_fact_sources where tenant_id = ${tenantId} and source_id = ${id}`,
    },
  },
  conversation: {
    // Its runs' trees are read against its participant, whom only its ties name.
    outright: (tenantId, ids) => [
      sql`select c.id from unnest(${ids}) c (id) where exists (
        select from ties where tenant_id = ${tenantId} and name = 'conversation:' || c.id and anchor = 'run' offset 0)`,
    ],
  },
};

/** Queries for the `id`s, among `ids`, that a row with words or a person's id is still tied to. */
const holdingWords = (tenantId: string, anchor: Anchor, ids: Sql): Sql[] =>
  dataMap
    .filter((store) => store.erasure && !goesWith(store, anchor))
    .flatMap((store) =>
      (store.ties ?? []).flatMap((tie) => {
        const filled = clearedBy(store, tie).map((column) => `${column} is not null`);
        if (tie.by !== anchor || filled.length === 0) return [];
        return sql`
          select ${raw(tie.column)} as id from ${raw(store.table)}
          where tenant_id = ${tenantId} and ${raw(tie.column)} = any(${ids}) and (${raw(filled.join(' or '))})`;
      }),
    );

/** Those of the records that are needed in themselves, and not just as a way to others. */
async function heldAmong({ db, tenantId }: WriteContext, anchor: Anchor, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const among = sql`${ids}::uuid[]`;
  const searches = [...NEEDS[anchor].outright(tenantId, among), ...holdingWords(tenantId, anchor, among)];
  const { held = [] } = await db.one<{ held?: string[] }>(
    sql`select json_agg(id) as held from (${join(searches, ' union ')}) held`,
  );
  return held;
}

interface Linked {
  id: string;
  next: string[];
  /** Neither purged nor being purged. */
  live: boolean;
}

async function linkedTo({ db, tenantId }: WriteContext, anchor: Anchor, ids: string[]): Promise<Linked[]> {
  const { walk } = NEEDS[anchor];
  if (!walk) return [];
  const given = sql`${ids}::uuid[]`;
  const isLive = sql`(purged_at is null and id not in (select id from given))`;
  const next = walk.next(tenantId, sql`found.id`, isLive);
  const live = sql`(select ${isLive} from ${raw(anchorStore(anchor).table)} where tenant_id = ${tenantId} and id = found.id) is true`;
  // A live record is needed whatever lies beyond it, so the walk ends there.
  return db.query(sql`
    with recursive given (id) as (select unnest(${given})),
    found as (
      ${walk.starts(tenantId, given)}
      union select step.id from found, lateral (select id from (${next}) next where not (${live}) offset 0) step)
    select id, ${live} as live, case when ${live} then '[]' else to_json(array(${next})) end as next from found`);
}

/** Adds to `needed` every record that leads to one of them. */
function addThoseLeadingTo(needed: Set<string>, linked: Linked[]): void {
  const leadingTo = new Map(linked.map(({ id }): [string, string[]] => [id, []]));
  for (const { id, next } of linked) for (const target of next) leadingTo.get(target)?.push(id);
  for (const id of needed) for (const source of leadingTo.get(id) ?? []) needed.add(source);
}

/**
 * Deletes the rows and ties of these purged records, and of purged ones linked to them, unless something needs
 * them. Returns those of `ids` that must stay. Nothing new can hang on a purged record, so a need never returns.
 */
export async function release(context: WriteContext, anchor: Anchor, ids: string[]): Promise<string[]> {
  const { db, tenantId } = context;
  const given = new Set(ids);
  const [linked, held] = await Promise.all([linkedTo(context, anchor, ids), heldAmong(context, anchor, ids)]);
  const others = linked.filter(({ id }) => !given.has(id));
  const live = others.filter((other) => other.live).map(({ id }) => id);
  const purged = others.filter((other) => !other.live).map(({ id }) => id);
  const needed = new Set([...held, ...live, ...(await heldAmong(context, anchor, purged))]);
  addThoseLeadingTo(needed, linked);

  // Most batches go whole, and the same array is sent without being encoded again.
  const free = needed.size + purged.length === 0 ? ids : ids.concat(purged).filter((id) => !needed.has(id));
  const from = (table: string, column: string): Sql =>
    sql`delete from ${raw(table)} where tenant_id = ${tenantId} and ${raw(column)} = any(${free}::uuid[])`;
  if (free.length > 0) {
    db.send(sql`
      with untied as (${from('ties', 'anchor_id')}), forgotten as (${from('purge_leftovers', 'anchor_id')} and anchor = ${anchor})
      ${when(anchor === 'fact', sql`, unlinked as (${from(FACT_LINKS, 'fact_id')})`)}
      ${from(anchorStore(anchor).table, 'id')}`);
  }
  return ids.filter((id) => needed.has(id));
}
