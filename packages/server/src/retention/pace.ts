// How large a sweep's batches are, and when it rests. At full speed a sweep fills a core and writes log faster than
// many disks take it, so it gives way to other calls.
import { setTimeout as sleep } from 'node:timers/promises';
import { servesOthers } from '../http/traffic.ts';
import type { Services } from '../services.ts';

/** The first batch, since nothing is known yet of how heavy the records are, and every batch while giving way. */
export const SMALL_BATCH = 500;
const LARGEST_BATCH = 10_000;
const LONGEST_BATCH_MS = 250;

/** Gives the size of the next batch. While others are being served, it first rests as long as the last one took. */
export async function paceAfter(services: Services, count: number, elapsedMs: number): Promise<number> {
  const givingWay = servesOthers(services);
  if (givingWay) await sleep(Math.min(elapsedMs, LONGEST_BATCH_MS));
  const inTime = Math.ceil((count * LONGEST_BATCH_MS) / elapsedMs);
  return Math.min(inTime, givingWay ? SMALL_BATCH : LARGEST_BATCH);
}
