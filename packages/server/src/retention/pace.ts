// How large a sweep's batches are, and when it rests. At full speed a sweep fills a core and writes log faster than
// many disks take it, and every request waits on that log for its audit event. So it gives way to other calls.
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../clock.ts';
import type { Services } from '../services.ts';

/** The first batch, since nothing is known yet of how heavy the records are, and every batch while giving way. */
export const SMALL_BATCH = 500;
const LARGEST_BATCH = 10_000;
const LONGEST_BATCH_MS = 250;
const QUIET_AFTER_MS = SECOND;

const lastOtherCall = new WeakMap<Services, number>();

export function noteOtherCalls(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', ({ url }, _reply, done) => {
    if (url.startsWith('/v1/') && !url.startsWith('/v1/retention/sweep'))
      lastOtherCall.set(services, services.clock.now().getTime());
    done();
  });
}

const servesOthers = (services: Services): boolean =>
  services.clock.now().getTime() - (lastOtherCall.get(services) ?? 0) < QUIET_AFTER_MS;

/** Gives the size of the next batch. While others are being served, it first rests as long as the last one took. */
export async function paceAfter(services: Services, count: number, elapsedMs: number): Promise<number> {
  const givingWay = servesOthers(services);
  if (givingWay) await sleep(Math.min(elapsedMs, LONGEST_BATCH_MS));
  const inTime = Math.ceil((count * LONGEST_BATCH_MS) / elapsedMs);
  return Math.min(inTime, givingWay ? SMALL_BATCH : LARGEST_BATCH);
}
