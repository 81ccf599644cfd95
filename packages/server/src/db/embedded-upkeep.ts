import { SECOND } from '../clock.ts';
import type { Job } from '../jobs.ts';
import type { Database } from './database.ts';
import { sql } from './sql.ts';

const LOG_BYTES_PER_CHECKPOINT = 32 * 1024 * 1024;

/** PGlite has no autovacuum and no checkpointer, so this does their work, by autovacuum's thresholds. */
export const embeddedUpkeep = (database: Database): Job => ({
  name: 'database',
  everyMs: 10 * SECOND,
  async run() {
    await database.script('select pg_stat_force_next_flush()');
    const changed = await database.query<{ name: string }>(sql`
      select s.relid::regclass::text as name from pg_stat_user_tables s join pg_class c on c.oid = s.relid
      where s.n_mod_since_analyze > 50 + 0.1 * greatest(c.reltuples, 0)`);
    for (const { name } of changed) await database.script(`vacuum (analyze) ${name}`);
    const { bytes } = await database.one<{ bytes: number }>(
      sql`select (pg_current_wal_insert_lsn() - redo_lsn)::bigint as bytes from pg_control_checkpoint()`,
    );
    if (bytes > LOG_BYTES_PER_CHECKPOINT) await database.script('checkpoint');
  },
});
