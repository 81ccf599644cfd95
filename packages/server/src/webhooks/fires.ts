import type { WebhookFire } from '@kindgi/sdk/types';
import { after, DAY } from '../clock.ts';
import { isUuid, newId } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import type { Services } from '../services.ts';
import { readTrigger } from './triggers.ts';

const KEPT_MS = 30 * DAY;
const BATCH = 5000;

type NewFire = Pick<WebhookFire, 'triggerId' | 'outcome' | 'detail'> & { fingerprint: Buffer };

/** Adds a fire, or counts a repeat of the one with that fingerprint. Of two at once, the second waits for the first. */
export const recordFire = (
  { db, tenantId, now }: WriteContext,
  { triggerId, fingerprint, outcome, detail }: NewFire,
): Promise<{ fireId: string; repeated: boolean }> =>
  db.one(sql`
    insert into webhook_fires as f (tenant_id, trigger_id, id, fingerprint, outcome, detail, fired_at)
    values (${tenantId}, ${triggerId}, ${newId()}, ${fingerprint}, ${outcome}, ${detail}, ${now})
    on conflict (tenant_id, trigger_id, fingerprint) do update set duplicates = f.duplicates + 1
    returning id as "fireId", duplicates > 0 as repeated`);

/** No retention policy has a say in this. */
export async function expireFires({ database, clock, stopping }: Services): Promise<void> {
  for (let deleted = BATCH; deleted === BATCH && !stopping.aborted; ) {
    const fires = await database.query(sql`
      delete from webhook_fires where ctid = any(array(
        select ctid from webhook_fires where fired_at <= ${after(clock.now(), -KEPT_MS)} limit ${BATCH} for update skip locked))
      returning 1`);
    deleted = fires.length;
  }
}

export const fireHandlers = {
  async 'webhooks.fires'(call) {
    const { triggerId } = await readTrigger(call, call.params.triggerId);
    return readPage<string, WebhookFire>(
      call.query,
      { is: isUuid, of: ({ fireId }) => fireId },
      (last, count) =>
        call.db.query(sql`
        select id as "fireId", trigger_id as "triggerId", fired_at as "firedAt", outcome, run_id as "runId", detail, duplicates
        from webhook_fires where tenant_id = ${call.tenantId} and trigger_id = ${triggerId} ${when(last, sql`and id < ${last}`)}
        order by id desc limit ${count}`),
    );
  },
} satisfies Partial<Handlers>;
