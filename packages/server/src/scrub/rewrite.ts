import { setTimeout } from 'node:timers/promises';
import type { ScrubObstacle } from '@kindgi/sdk/types';
import pg from 'pg';
import { type Database, LOCK_NOT_AVAILABLE } from '../db/database.ts';
import { sql } from '../db/sql.ts';
import { payDebt } from './debts.ts';

const LOCK_TRIES = 10;
const PAUSE_MS = 150;

/**
 * Copies the table's live rows into new files, with new indexes. CLUSTER does what VACUUM FULL does, but inside a
 * transaction: the debt is paid with it, and its wait for the lock, behind which every reader queues, can be cut short.
 */
export async function rewriteTable(
  database: Database,
  scrubId: string,
  table: string,
): Promise<'rewritten' | 'empty' | ScrubObstacle> {
  for (let tries = 1; tries <= LOCK_TRIES; tries++) {
    try {
      return await database.transaction(async (db) => {
        await db.script(`set local lock_timeout = '50ms'; set local statement_timeout = 0`);
        const { index, owned, used } = await db.one<{ index: string; owned: boolean; used: boolean }>(sql`
          select (select relname from pg_class where oid = indexrelid) as index, pg_has_role(relowner, 'usage') as owned,
            pg_relation_size(indrelid) > 0 or pg_relation_size(indexrelid) > current_setting('block_size')::int
              or pg_relation_size(nullif(reltoastrelid, 0)) > 0 as used
          from pg_index join pg_class c on c.oid = indrelid where indrelid = ${table}::text::regclass and indisprimary`);
        if (!owned) {
          return {
            code: 'missing-right',
            message: `The database user does not own the table ${table}, so it can't rewrite it.`,
            remedy: 'Connect as the user who made the tables, or make this user a member of that role.',
          };
        }
        // A vacuum can empty a table's own file and leave its indexes' pages, so `used` looks at both.
        if (used) await db.script(`cluster ${table} using ${pg.escapeIdentifier(index)}`);
        await payDebt(db, scrubId, table);
        return used ? 'rewritten' : 'empty';
      });
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.code !== LOCK_NOT_AVAILABLE) throw error;
      await setTimeout(PAUSE_MS);
    }
  }
  return {
    code: 'table-busy',
    message: `The table ${table} was never free for long enough to lock.`,
    remedy: 'Scrub again at a quieter time. pg_locks shows who holds it.',
  };
}
