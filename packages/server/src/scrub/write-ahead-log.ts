// The write-ahead log has every row as it was written, until its segment is removed.
import type { ScrubObstacle } from '@kindgi/sdk/types';
import type { Database, Queryable } from '../db/database.ts';
import { sql } from '../db/sql.ts';
import { slotObstacle } from './snapshots.ts';

const SEGMENTS = sql`(select name collate "C" from pg_ls_waldir() where name ~ '^[0-9A-F]{24}([.]partial)?$') segments`;

/** What in the database's setup keeps any scrub from clearing the log. */
export async function setupObstacles(db: Queryable): Promise<ScrubObstacle[]> {
  const { recycles, grants } = await db.one<{ recycles: boolean; grants?: string }>(sql`
    select current_setting('wal_recycle') = 'on' as recycles,
      string_agg(format('grant %s to %I;', privilege, current_user), ' ') filter (where not has) as grants
    from (values
      ('pg_checkpoint', pg_has_role('pg_checkpoint', 'usage')),
      ('execute on function pg_switch_wal()', has_function_privilege('pg_switch_wal()', 'execute')),
      ('execute on function pg_ls_waldir()', has_function_privilege('pg_ls_waldir()', 'execute'))) needed (privilege, has)`);
  const obstacles: ScrubObstacle[] = [];
  if (grants) {
    obstacles.push({
      code: 'missing-right',
      message: "The database user can't drop the old write-ahead log, or check that it is gone.",
      remedy: `As a superuser, in this database: ${grants}`,
    });
  }
  if (recycles) {
    obstacles.push({
      code: 'wal-recycling',
      message: 'wal_recycle is on, so old segments of the write-ahead log are renamed and keep their bytes.',
      remedy: 'As a superuser: alter system set wal_recycle = off; select pg_reload_conf();',
    });
  }
  return obstacles;
}

/** Ends the current segment, whose unused part is zeroed, and returns its name. */
async function endSegment(database: Database): Promise<string> {
  // PostgreSQL does not end an empty segment, and a commit puts something in it.
  await database.script('select pg_current_xact_id()');
  return (await database.one<{ name: string }>(sql`select pg_walfile_name(pg_switch_wal()) as name`)).name;
}

/** Removes every segment that exists now, if the setup has no obstacle. Returns why not, if any is left. */
export async function dropLog(database: Database): Promise<ScrubObstacle[]> {
  // Segments that were recycled before the setting changed lie ahead of the current one, and must be used up.
  const { newest } = await database.one<{ newest: string }>(sql`select max(name) as newest from ${SEGMENTS}`);
  let ended: string;
  do ended = await endSegment(database);
  while (ended < newest);
  await database.script('checkpoint');

  // The timeline leads a segment's name, so this also finds those of earlier timelines.
  if (!(await database.first(sql`select from ${SEGMENTS} where left(name, 24) <= ${ended} limit 1`)))
    return [];
  const slots = await database.query<{ name: string }>(sql`
    select slot_name as name from pg_replication_slots where pg_walfile_name(restart_lsn) collate "C" <= ${ended}`);
  if (slots.length > 0) return slots.map(({ name }) => slotObstacle(name, 'the old write-ahead log'));
  return [
    {
      code: 'wal-kept',
      message: 'PostgreSQL kept old segments of the write-ahead log after a checkpoint.',
      remedy: 'Set wal_keep_size = 0, and let archiving catch up (see pg_stat_archiver). Then scrub again.',
    },
  ];
}
