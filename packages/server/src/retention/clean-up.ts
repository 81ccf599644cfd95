// The hourly clean-up of rows that no policy is about.

import { HOUR } from '../clock.ts';
import type { Anchor } from '../data-map/store.ts';
import { USE_INDEX_ORDER } from '../db/planner.ts';
import { json, raw, sql, when } from '../db/sql.ts';
import type { Job } from '../jobs.ts';
import type { Services } from '../services.ts';
import { release } from './anchors.ts';

/** Tables whose rows are of no use after their `expires_at`. */
const EXPIRING = [
  { table: 'idempotency_keys', holds: 'idempotency answers' },
  { table: 'console_sessions', holds: 'sessions' },
  { table: 'console_sign_in_links', holds: 'sign-in state' },
];

const EXPIRED_PER_BATCH = 10_000;
const LEFTOVERS_PER_BATCH = 1000;
/** More leftovers than this are checked over several hours, so an hour's cost does not grow with history. */
const LEFTOVER_BATCHES_PER_HOUR = 100;

async function deleteExpired({ database, clock, stopping }: Services): Promise<void> {
  for (const { table } of EXPIRING) {
    const expired = sql`${raw(table)} where expires_at <= ${clock.now()}`;
    for (let count = EXPIRED_PER_BATCH; count === EXPIRED_PER_BATCH && !stopping.aborted; ) {
      ({ count } = await database.one<{ count: number }>(sql`
        with deleted as (
          delete from ${expired} and ctid = any(array(select ctid from ${expired} limit ${EXPIRED_PER_BATCH} for update skip locked))
          returning 1)
        select count(*) from deleted`));
    }
  }
}

interface Leftover {
  tenantId: string;
  anchor: Anchor;
  id: string;
}

/**
 * Goes on from where any replica last stopped. Undefined while another is at it. The newest come first, since links
 * lead to newer records, and a long chain would otherwise be walked to its end by every batch.
 */
const checkLeftovers = (services: Services): Promise<{ released: number; atEnd: boolean } | undefined> =>
  services.database.transaction(async (db) => {
    db.send(USE_INDEX_ORDER);
    const progress = await db.first<{ state: { last?: Leftover } }>(
      sql`select state from retention_progress where job = 'leftovers' for update skip locked`,
    );
    if (!progress) return undefined;
    const { last } = progress.state;
    const batch = await db.query<Leftover>(sql`
      select tenant_id as "tenantId", anchor, anchor_id as id from purge_leftovers
      ${when(last, sql`where (tenant_id, anchor, anchor_id) < (${last?.tenantId}, ${last?.anchor}, ${last?.id})`)}
      order by tenant_id desc, anchor desc, anchor_id desc limit ${LEFTOVERS_PER_BATCH}`);
    let released = 0;
    for (let start = 0; start < batch.length; ) {
      const { tenantId, anchor } = batch[start] as Leftover;
      const ids = batch
        .filter((row) => row.tenantId === tenantId && row.anchor === anchor)
        .map(({ id }) => id);
      const context = { services, db, tenantId, actor: 'system:retention', now: services.clock.now() };
      const [newest] = ids;
      const needed = await release(context, anchor, sql`${ids}::uuid[]`, newest);
      released += ids.filter((id) => !needed.has(id)).length;
      start += ids.length;
    }
    const atEnd = batch.length < LEFTOVERS_PER_BATCH;
    if (last || !atEnd)
      db.send(
        sql`update retention_progress set state = ${json({ last: atEnd ? undefined : batch.at(-1) })} where job = 'leftovers'`,
      );
    return { released, atEnd };
  });

async function releaseLeftovers(services: Services): Promise<void> {
  let released = 0;
  for (let batches = 0; batches < LEFTOVER_BATCHES_PER_HOUR && !services.stopping.aborted; batches++) {
    const checked = await checkLeftovers(services);
    released += checked?.released ?? 0;
    if (!checked || (checked.atEnd && released === 0)) return;
    // A released fact may free its run, and that its conversation, so a pass that released any is followed by another.
    if (checked.atEnd) released = 0;
  }
}

export const cleanUpJobs = (services: Services): Job[] =>
  [deleteExpired, releaseLeftovers].map((work) => ({
    name: 'retention',
    everyMs: HOUR,
    run: () => work(services),
  }));

export const CLEAN_UP_BANNER = `Expired rows: deleted every 1 h (${EXPIRING.map(({ holds }) => holds).join(', ')})`;
