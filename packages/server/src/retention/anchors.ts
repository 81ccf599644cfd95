// Purging runs, facts and conversations. Their content goes at once. An erasure finds other words through them,
// so their ids and ties stay, as leftovers, for as long as anything must be found that way.
import { approvalPurgeEffects } from '../approvals/retention.ts';
import { dataMap } from '../data-map/index.ts';
import { type Anchor, personalColumns } from '../data-map/store.ts';
import { join, raw, type Sql, sql, when } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import { judgingPurgeEffects } from '../judging/retention.ts';
import { anchorStore, goesWith } from './anchor-stores.ts';
import type { DomainSource, PurgeEffect } from './domain.ts';
import { type Ids, nameIds } from './ids.ts';
import { findNeeds } from './needs.ts';

const effects: PurgeEffect[] = [...approvalPurgeEffects, ...judgingPurgeEffects];

/** An erasure follows these rows through a purged fact to those derived from it, so they go with its id. */
const FACT_LINKS = 'memory_fact_sources';

/** Sends the changes as one statement. `among` is true of the tenant's rows whose column holds one of the ids. */
function changeAll(
  { db, tenantId }: WriteContext,
  ids: Ids,
  changes: (among: (column: string) => Sql) => Sql[],
): void {
  const [givenIds, given] = nameIds('given', ids);
  const parts = changes((column) => sql`tenant_id = ${tenantId} and ${raw(column)} = any(${given})`);
  db.send(
    sql`with ${givenIds}, ${join(parts.map((part, index) => sql`${raw(`change_${index}`)} as (${part})`))} select`,
  );
}

function removeContent(context: WriteContext, anchor: Anchor, ids: Ids): void {
  const children = dataMap
    .filter((store) => !store.anchor && store.table !== FACT_LINKS && goesWith(store, anchor))
    .flatMap(({ table, ties = [] }) =>
      ties.flatMap(({ by, column }) => (by === anchor ? { table, column } : [])),
    );
  changeAll(context, ids, (among) => [
    ...children.map(({ table, column }) => sql`delete from ${raw(table)} where ${among(column)}`),
    ...effects
      .filter(({ of }) => of === anchor)
      .map(({ table, column, where = 'true', set }) => {
        const values = Object.entries(set(context.now)).map(([name, value]) => sql`${raw(name)} = ${value}`);
        return sql`update ${raw(table)} set ${join(values)} where ${among(column)} and (${raw(where)})`;
      }),
  ]);
}

/**
 * Deletes the rows and ties of these purged records, and of purged ones linked to them, unless an erasure needs
 * them. Returns the groups that it needs.
 */
export async function release(
  context: WriteContext,
  anchor: Anchor,
  ids: Ids,
  settledAbove?: string,
): Promise<Set<string>> {
  const { neededGroups, unneeded } = await findNeeds(context, anchor, ids, settledAbove);
  changeAll(context, unneeded, (among) => [
    sql`delete from ${raw(anchorStore(anchor).table)} where ${among('id')}`,
    sql`delete from ties where ${among('anchor_id')}`,
    sql`delete from purge_leftovers where ${among('anchor_id')} and anchor = ${anchor}`,
    ...(anchor === 'fact' ? [sql`delete from ${raw(FACT_LINKS)} where ${among('fact_id')}`] : []),
  ]);
  return neededGroups;
}

/** Empties the rows that `release` has left, and lists their groups for the hourly clean-up. */
function keepAsLeftovers({ db, tenantId, now }: WriteContext, anchor: Anchor, ids: Ids): void {
  const store = anchorStore(anchor);
  const emptied = personalColumns(store).map((column) => `, ${column} = null`);
  // A purged conversation is as empty as an erased one, and refuses a late write in the same way.
  const mark = raw(anchor === 'conversation' ? 'erased_at' : 'purged_at');
  db.send(sql`
    with kept as (
      update ${raw(store.table)} set ${mark} = ${now}${raw(emptied.join(''))}
      where tenant_id = ${tenantId} and id = any(${ids}) returning *)
    insert into purge_leftovers select tenant_id, ${anchor}, id from kept ${when(anchor === 'run', sql`where root_run_id is null`)}`);
}

const sourceOf = (anchor: Anchor, source: Omit<DomainSource, 'table'>): DomainSource => ({
  ...source,
  table: anchorStore(anchor).table,
  async purge(context, ids) {
    removeContent(context, anchor, ids);
    const neededGroups = await release(context, anchor, ids);
    if (neededGroups.size > 0) keepAsLeftovers(context, anchor, ids);
  },
});

export const anchorDomains: DomainSource[] = [
  sourceOf('run', { domain: 'run', since: 'completed_at', where: 'purged_at is null' }),
  sourceOf('fact', {
    domain: 'memory',
    since: 'least(deleted_at, expires_at)',
    where: 'purged_at is null and not legal_hold',
  }),
  sourceOf('conversation', {
    domain: 'conversation',
    since: 'unregistered_at',
    where: 'erased_at is null',
    weight: { column: 'message_count', perBatch: 50_000 },
  }),
];
