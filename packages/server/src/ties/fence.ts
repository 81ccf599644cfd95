import type { Anchor } from '../data-map/store.ts';
import { refusal } from '../db/refusal.ts';
import { given, setInsert, setWrite } from '../db/sets.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';
import type { Name } from './names.ts';

export const erasureInProgress = (what: string): ApiError =>
  new ApiError(
    'erasure-in-progress',
    `An erasure of this person's words is in progress: no new ${what} for them until it completes.`,
  );

const refuseErased = refusal('fence', erasureInProgress);

// Here and below, a set's names go in one array, so that their locks are taken in one order. A group that is
// refused runs again singly, so the first `what` will do.
const checkNames = setWrite<{ names: Name[]; what: string }>(
  (tenantId, sets) => sql`
    select ${refuseErased(sets[0]?.what)} where not pass_fence(${tenantId}, ${sets.flatMap(({ names }) => names)})`,
);

/**
 * Fails the transaction if any of these is being erased, and keeps an erasure of them from starting until the write
 * has committed. It does not wait: the check goes ahead of the statements that follow it. `what` completes
 * "no new ... for them", as in "turn starts".
 */
export function passFence(context: WriteContext, names: Name[], what: string): void {
  if (names.length > 0) checkNames(context, [{ names, what }]);
}

const lockNames = setWrite<Name[]>(
  (tenantId, sets) =>
    sql`select pg_advisory_xact_lock(hashtext(${tenantId}::uuid::text), bucket) from fence_buckets(${sets.flat()}) bucket`,
);

/** Waits for the writes under way for these names, and holds off later ones until this transaction ends. */
export const closeFence = (context: WriteContext, names: Name[]): void => lockNames(context, [names]);

const insertTies = setInsert<{ name: Name; anchor: Anchor; id: string; now: Date }>(
  (tenantId, ties) => sql`
    with ${given(ties, 'name text, anchor text, id uuid, now timestamptz')}
    insert into ties (tenant_id, name, anchor, anchor_id, created_at) select ${tenantId}, name, anchor, id, now from given
    on conflict do nothing`,
);

/** Lets erasures of these names find the record. The names must have passed the fence. */
export const tie = (context: WriteContext, names: Name[], anchor: Anchor, id: string): void =>
  insertTies(
    context,
    names.map((name) => ({ name, anchor, id, now: context.now })),
  );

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
