import assert from 'node:assert/strict';
import { clearedStores } from '../../packages/server/src/data-map/index.ts';
import { personalColumns, type Store, type Tie } from '../../packages/server/src/data-map/store.ts';
import { raw, sql } from '../../packages/server/src/db/sql.ts';
import { expectedCounts } from './erase.ts';
import { timed } from './measure.ts';
import type { Person } from './people.ts';
import type { Stand } from './stand.ts';

function statement(store: Store, tie: Tie): string {
  const value = tie.by === 'participant' ? '(table person)' : `any((table ${tie.by}_ids)::uuid[])`;
  const where = `where tenant_id = (table tenant) and ${tie.column} = ${value}`;
  if (store.erasure === 'delete') return `delete from ${store.table} ${where}`;
  if (store.anchor === 'run') return `update ${store.table} set content_erased_at = now() ${where}`;
  const columns = tie.clears ?? personalColumns(store);
  return `update ${store.table} set ${columns.map((column) => `${column} = null`).join()} ${where}
    and (${columns.map((column) => `${column} is not null`).join(' or ')})`;
}

const changes = clearedStores.flatMap((store) =>
  (store.ties ?? []).map((tie) => `${store.table}_by_${tie.by} as (${statement(store, tie)} returning 1)`),
);

const CLEARING = raw(`
  ${['run', 'fact', 'conversation'].map((anchor) => `${anchor}_ids as (select array(select anchor_id from untied where anchor = '${anchor}'))`).join()},
  ${changes.join()},
  other_ties as (delete from ties where tenant_id = (table tenant) and anchor_id = any((table fact_ids) || (table conversation_ids)))
  select (select count(*) from conversation_messages_by_conversation) + (select count(*) from conversation_messages_by_run) as messages,
    (select count(*) from kernel_runs_by_run) as runs, (select count(*) from memory_facts_by_fact) as facts`);

/** One prepared statement that clears the same rows, with no HTTP, fence, run trees, review, check, audit or ledger. */
export const eraseWithSql = ({ db, tenantId }: Stand, person: Person): Promise<number> =>
  timed(async () => {
    const counts = await db.one<object>(sql`
      with tenant as (select ${tenantId}::uuid), person as (select ${person.id}::text),
      untied as (
        delete from ties where tenant_id = (table tenant) and name = 'participant:' || (table person) returning anchor, anchor_id),
      ${CLEARING}`);
    assert.deepEqual(Object.values(counts), expectedCounts(person));
  });
