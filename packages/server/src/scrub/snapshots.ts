// A rewrite keeps, without a word, every deleted row that some snapshot may still see.
import { setTimeout } from 'node:timers/promises';
import type { ScrubObstacle } from '@kindgi/sdk/types';
import { SECOND } from '../clock.ts';
import type { Database } from '../db/database.ts';
import { sql } from '../db/sql.ts';

const LONGEST_WAIT_MS = 3 * SECOND;
const POLL_MS = 25;

export const slotObstacle = (slot: string, keeps: string): ScrubObstacle => ({
  code: 'replication-slot',
  message: `The replication slot ${slot} keeps ${keeps}.`,
  remedy: `Let its consumer catch up, or drop it with pg_drop_replication_slot('${slot}'). Then scrub again.`,
});

const REMEDIES = {
  session: (pid: string): ScrubObstacle => ({
    code: 'old-snapshot',
    message: `The session with pid ${pid} has a transaction that is older than this scrub, so deleted rows must be kept for it.`,
    remedy: `Wait for it to end, or end it with pg_terminate_backend(${pid}). Then scrub again.`,
  }),
  prepared: (id: string): ScrubObstacle => ({
    code: 'old-snapshot',
    message: `The prepared transaction ${id} is older than this scrub, so deleted rows must be kept for it.`,
    remedy: 'Commit it or roll it back: pg_prepared_xacts lists it. Then scrub again.',
  }),
  slot: (slot: string): ScrubObstacle => slotObstacle(slot, 'deleted rows for a standby'),
  deferred: (age: string): ScrubObstacle => ({
    code: 'old-snapshot',
    message: `vacuum_defer_cleanup_age is ${age}, so deleted rows are kept.`,
    remedy: 'Set vacuum_defer_cleanup_age = 0. Then scrub again.',
  }),
};

/** Waits until nothing can see a row that has been deleted by now. Returns what still can, if it takes too long. */
export async function outwaitSnapshots(database: Database): Promise<ScrubObstacle[]> {
  const { barrier } = await database.one<{ barrier: string }>(
    sql`select pg_current_xact_id()::xid::text as barrier`,
  );
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const holders = sql`
    select kind, name from (
      select 'session' as kind, pid::text as name, greatest(age(backend_xid), age(backend_xmin)) as age
      from pg_stat_activity where pid <> pg_backend_pid()
      union all select 'prepared', transaction::text, age(transaction) from pg_prepared_xacts
      union all select 'slot', slot_name::text, age(xmin) from pg_replication_slots) held
    where age >= age(${barrier}::text::xid)
    union all select 'deferred', setting from pg_settings where name = 'vacuum_defer_cleanup_age' and setting <> '0'`;
  // Sessions are not read at one instant. An old one that ends meanwhile may have passed its age to a new snapshot,
  // which only a second look is sure to see.
  for (let clearLooks = 0; clearLooks < 2; ) {
    const found = await database.query<{ kind: keyof typeof REMEDIES; name: string }>(holders);
    clearLooks = found.length === 0 ? clearLooks + 1 : 0;
    if (found.length === 0) continue;
    if (performance.now() > deadline) return found.map(({ kind, name }) => REMEDIES[kind](name));
    await setTimeout(POLL_MS);
  }
  return [];
}
