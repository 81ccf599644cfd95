import type { ScrubObstacle, ScrubResult, ScrubState } from '@kindgi/sdk/types';
import { newId } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { isOwed, LOG, payDebt, takeOnDebts, UNSCRUBBED } from './debts.ts';
import { rewriteTable } from './rewrite.ts';
import { outwaitSnapshots } from './snapshots.ts';
import { dropLog, setupObstacles } from './write-ahead-log.ts';

const underWay = new WeakSet<Services>();
/** What the last scrub met, apart from the setup. That is read afresh, since it may have been put right. */
const lastObstacles = new WeakMap<Services, ScrubObstacle[]>();

async function scrubOwed(services: Services, signal?: AbortSignal): Promise<ScrubResult> {
  const { database, clock } = services;
  const rewritten: string[] = [];
  const result: ScrubResult = { complete: false, rewritten, scrubbedErasures: 0, obstacles: [] };
  if (!(await isOwed(database))) return { ...result, complete: true };
  const scrubId = newId();
  const tables = await takeOnDebts(database, scrubId);

  const met = tables.length > 0 ? await outwaitSnapshots(database) : [];
  for (const table of met.length === 0 ? tables : []) {
    if (signal?.aborted) return { ...result, obstacles: met };
    const outcome = await rewriteTable(database, scrubId, table);
    if (outcome === 'rewritten') rewritten.push(table);
    else if (outcome !== 'empty') met.push(outcome);
  }
  const inSetup = await setupObstacles(database);
  if (met.length + inSetup.length === 0) met.push(...(await dropLog(database)));
  lastObstacles.set(services, met);
  if (met.length + inSetup.length > 0) return { ...result, obstacles: [...met, ...inSetup] };

  const { count } = await database.transaction(async (db) => {
    await payDebt(db, scrubId, LOG);
    return db.one<{ count: number }>(sql`
      with scrubbed as (update erasures set scrubbed_at = ${clock.now()} where ${UNSCRUBBED} and scrub_id = ${scrubId} returning 1)
      select count(*) from scrubbed`);
  });
  return { ...result, complete: true, scrubbedErasures: count };
}

/** Keeps other replicas from scrubbing meanwhile, by a lock that goes with this one's connection. */
const alone = ({ database }: Services, work: () => Promise<ScrubResult>): Promise<ScrubResult | undefined> =>
  database.embedded
    ? work()
    : database.transaction(async (db) => {
        const { locked } = await db.one<{ locked: boolean }>(
          sql`select pg_try_advisory_xact_lock(hashtext('kindgi scrub')) as locked`,
        );
        // A plain statement also closes the one before, whose snapshot would stand in this scrub's way.
        await db.script('set local idle_in_transaction_session_timeout = 0');
        return locked ? work() : undefined;
      });

/** Removes from the database's files all that has been erased or purged. Returns nothing if a scrub is under way. */
export async function scrub(services: Services, signal?: AbortSignal): Promise<ScrubResult | undefined> {
  if (underWay.has(services)) return undefined;
  underWay.add(services);
  const result = await alone(services, () => scrubOwed(services, signal)).finally(() =>
    underWay.delete(services),
  );
  if (!result) return undefined;
  const { rewritten, scrubbedErasures, obstacles } = result;
  const log = services.logs('scrub');
  if (rewritten.length + scrubbedErasures > 0) log.info({ rewritten, scrubbedErasures }, 'tables rewritten');
  for (const { code, message, remedy } of obstacles) log.warn({ code }, `${message} ${remedy}`);
  return result;
}

export function scrubMode({ database, settings }: Services): ScrubState['mode'] {
  if (database.embedded && !settings.passive) return 'automatic';
  return settings.scrubIntervalMs ? 'scheduled' : 'manual';
}

export async function scrubState({ db, tenantId, services }: Context): Promise<ScrubState> {
  const owed = await isOwed(db);
  const { count } = await db.one<{ count: number }>(
    sql`select count(*) from erasures where tenant_id = ${tenantId} and ${UNSCRUBBED}`,
  );
  const met = (owed && lastObstacles.get(services)) || [];
  return {
    mode: scrubMode(services),
    owed,
    unscrubbedErasures: count,
    obstacles: [...(await setupObstacles(db)), ...met],
  };
}
