// SQL that clears the same rows as an erasure, with no HTTP, fence, run trees, review, check, audit or ledger.
import assert from 'node:assert/strict';
import { clearedStores } from '../../packages/server/src/data-map/index.ts';
import { personalColumns, type Store, type Tie } from '../../packages/server/src/data-map/store.ts';
import { raw, type Sql, sql } from '../../packages/server/src/db/sql.ts';
import { expectedCounts } from './erase.ts';
import { timed } from './measure.ts';
import type { Person } from './people.ts';
import type { Stand } from './stand.ts';

const ANCHORS = ['run', 'fact', 'conversation'];
const THEIR_TIES = `ties where tenant_id = (table tenant) and name = 'participant:' || (table person)`;

function change(store: Store, tie: Tie): string {
  const value = tie.by === 'participant' ? '(table person)' : `any((table ${tie.by}_ids)::uuid[])`;
  const where = `where tenant_id = (table tenant) and ${tie.column} = ${value}`;
  if (store.erasure === 'delete') return `delete from ${store.table} ${where}`;
  if (store.anchor === 'run') return `update ${store.table} set content_erased_at = now() ${where}`;
  const columns = tie.clears ?? personalColumns(store);
  return `update ${store.table} set ${columns.map((column) => `${column} = null`).join()} ${where}
    and (${columns.map((column) => `${column} is not null`).join(' or ')})`;
}

const CHANGES: [name: string, statement: string][] = [
  ...clearedStores.flatMap((store) =>
    (store.ties ?? []).map((tie): [string, string] => [`${store.table}_by_${tie.by}`, change(store, tie)]),
  ),
  [
    'other_ties',
    'delete from ties where tenant_id = (table tenant) and anchor_id = any((table fact_ids) || (table conversation_ids))',
  ],
];

const idsFrom = (ties: string): string =>
  ANCHORS.map(
    (anchor) => `${anchor}_ids as (select array(select anchor_id from ${ties} and anchor = '${anchor}'))`,
  ).join();

const about = ({ tenantId }: Stand, { id }: Person, rest: string): Sql =>
  sql`with tenant as (select ${tenantId}::uuid), person as (select ${id}::text), ${raw(rest)}`;

function check(counts: Record<string, number>, person: Person): void {
  const messages =
    (counts.conversation_messages_by_conversation ?? 0) + (counts.conversation_messages_by_run ?? 0);
  assert.deepEqual(
    [messages, counts.kernel_runs_by_run, counts.memory_facts_by_fact],
    expectedCounts(person),
  );
}

/** As one would write it by hand: a transaction with a prepared statement for each table. */
export const eraseTableByTable = (stand: Stand, person: Person): Promise<number> =>
  timed(() =>
    stand.db.transaction(async (db) => {
      const counts: Record<string, number> = {};
      for (const [name, statement] of [...CHANGES, ['ties', `delete from ${THEIR_TIES}`]]) {
        const counted = `${idsFrom(THEIR_TIES)}, changed as (${statement} returning 1) select count(*) as ${name} from changed`;
        Object.assign(counts, await db.one(about(stand, person, counted)));
      }
      check(counts, person);
    }),
  );

const allAtOnce = (ids: string): string => `
  untied as (delete from ${THEIR_TIES} returning anchor, anchor_id), ${ids},
  ${CHANGES.map(([name, statement]) => `${name} as (${statement} returning 1)`).join()}
  select ${CHANGES.map(([name]) => `(select count(*) from ${name}) as ${name}`).join()}`;

const TIED_ONLY = allAtOnce(idsFrom('untied where true'));

// It takes every run below theirs, whomever that serves.
const WITH_SUB_RUNS = allAtOnce(`
  reached as (
    table untied union all select 'run', id from kernel_runs
    where tenant_id = (table tenant) and root_run_id = any(array(select anchor_id from untied where anchor = 'run'))),
  ${idsFrom('reached where true')}`);

/** The fastest SQL that we could write: one prepared statement. */
export const eraseInOneStatement = (stand: Stand, person: Person): Promise<number> =>
  timed(async () =>
    check(await stand.db.one(about(stand, person, person.shape.linked ? WITH_SUB_RUNS : TIED_ONLY)), person),
  );
