// Purging runs, facts and conversations. What goes with each comes from the data map.
import { approvalPurgeEffects } from '../approvals/retention.ts';
import { dataMap } from '../data-map/index.ts';
import { type Anchor, personalColumns, type Store } from '../data-map/store.ts';
import { join, raw, sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import { judgingPurgeEffects } from '../judging/retention.ts';
import type { DomainSource, PurgeEffect } from './domain.ts';
import { anchorStore, FACT_LINKS, goesWith, release } from './leftovers.ts';

const effects: PurgeEffect[] = [...approvalPurgeEffects, ...judgingPurgeEffects];

function removeContent({ db, tenantId, now }: WriteContext, anchor: Anchor, ids: string[]): void {
  const chosen = (column: string) => sql`tenant_id = ${tenantId} and ${raw(column)} = any(${ids}::uuid[])`;
  const deletes = dataMap
    .filter((store) => !store.anchor && store.table !== FACT_LINKS && goesWith(store, anchor))
    .flatMap(({ table, ties = [] }) =>
      ties
        .filter(({ by }) => by === anchor)
        .map(({ column }) => sql`delete from ${raw(table)} where ${chosen(column)}`),
    );
  // One statement, so that the ids are sent and parsed once.
  db.send(
    sql`with ${join(deletes.map((statement, index) => sql`${raw(`removed_${index}`)} as (${statement})`))} select`,
  );
  for (const { table, column, where = 'true', set } of effects.filter(({ of }) => of === anchor)) {
    const changes = Object.entries(set(now)).map(([name, value]) => sql`${raw(name)} = ${value}`);
    db.send(sql`update ${raw(table)} set ${join(changes)} where ${chosen(column)} and (${raw(where)})`);
  }
}

function keepAsIds({ db, tenantId, now }: WriteContext, store: Store, ids: string[]): void {
  const chosen = sql`tenant_id = ${tenantId} and id = any(${ids}::uuid[])`;
  const emptied = personalColumns(store).map((column) => `, ${column} = null`);
  // A purged conversation is as empty as an erased one, and refuses a late write in the same way.
  const mark = raw(store.anchor === 'conversation' ? 'erased_at' : 'purged_at');
  db.send(sql`update ${raw(store.table)} set ${mark} = ${now}${raw(emptied.join(''))} where ${chosen}`);
  db.send(sql`insert into purge_leftovers select ${tenantId}, ${store.anchor}, unnest(${ids}::uuid[])`);
}

const sourceOf = (
  anchor: Anchor,
  source: Pick<DomainSource, 'domain' | 'since' | 'where'>,
): DomainSource => ({
  ...source,
  table: anchorStore(anchor).table,
  async purge(context, ids) {
    removeContent(context, anchor, ids);
    const needed = await release(context, anchor, ids);
    if (needed.length > 0) keepAsIds(context, anchorStore(anchor), needed);
  },
});

export const anchorDomains: DomainSource[] = [
  sourceOf('run', { domain: 'run', since: 'completed_at', where: 'purged_at is null' }),
  sourceOf('fact', {
    domain: 'memory',
    since: 'least(deleted_at, expires_at)',
    where: 'purged_at is null and not legal_hold',
  }),
  sourceOf('conversation', { domain: 'conversation', since: 'unregistered_at', where: 'erased_at is null' }),
];
