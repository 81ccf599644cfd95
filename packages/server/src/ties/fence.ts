import type { Anchor } from '../data-map/store.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';
import type { Name } from './names.ts';

export const erasureInProgress = (what: string): ApiError =>
  new ApiError(
    'erasure-in-progress',
    `An erasure of this person's words is in progress: no new ${what} for them until it completes.`,
  );

/**
 * Refuses a write for anyone who is being erased, and keeps an erasure of them from starting until the write
 * has committed. `what` completes "no new ... for them", as in "turn starts".
 */
export async function passFence({ db, tenantId }: WriteContext, names: Name[], what: string): Promise<void> {
  if (names.length === 0) return;
  const { open } = await db.one<{ open: boolean }>(sql`select pass_fence(${tenantId}, ${names}) as open`);
  if (!open) throw erasureInProgress(what);
}

/** Waits for the writes under way for these names, and holds off later ones until this transaction ends. */
export function closeFence({ db, tenantId }: WriteContext, names: Name[]): void {
  db.send(
    sql`select pg_advisory_xact_lock(hashtext(${tenantId}::uuid::text), bucket) from fence_buckets(${names}) bucket`,
  );
}

/** Lets erasures of these names find the record. The names must have passed the fence. */
export function tie(
  { db, tenantId, now }: WriteContext,
  names: Name[],
  anchor: Anchor,
  anchorId: string,
): void {
  if (names.length === 0) return;
  db.send(sql`
    insert into ties (tenant_id, name, anchor, anchor_id, created_at)
    select ${tenantId}, name, ${anchor}, ${anchorId}, ${now} from unnest(${names}::text[]) name
    on conflict do nothing`);
}

export async function namesTiedTo({ db, tenantId }: WriteContext, anchorId: string): Promise<Name[]> {
  const ties = await db.query<{ name: Name }>(
    sql`select name from ties where tenant_id = ${tenantId} and anchor_id = ${anchorId}`,
  );
  return ties.map(({ name }) => name);
}

/** True unless an open erasure names the record with that id. With no erasure open, it costs one look per query. */
export const notBeingErased = (tenantId: string, idColumn: string): Sql => sql`(
  not exists (select from erasures where tenant_id = ${tenantId} and selector_name is not null)
  or not is_being_erased(${tenantId}, ${raw(idColumn)}))`;

/**
 * A FROM clause that gives the name's records of one kind under `alias`; order by `t.anchor_id`. OFFSET 0 keeps the
 * planner starting from the ties, since it has no statistics on names to tell it that they are few.
 */
export const recordsTiedTo = (
  tenantId: string,
  name: Name,
  anchor: Anchor,
  table: string,
  alias: string,
): Sql => sql`
  (select anchor_id from ties where tenant_id = ${tenantId} and name = ${name} and anchor = ${anchor}) t
  cross join lateral (select * from ${raw(table)} where tenant_id = ${tenantId} and id = t.anchor_id offset 0) ${raw(alias)}`;
