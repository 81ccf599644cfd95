// How much an erasure clears in one transaction.
import type { Reach } from '../data-map/reach.ts';
import { sql } from '../db/sql.ts';
import { servesOthers } from '../http/traffic.ts';
import { type Batch, MANY_IDS } from './pass.ts';
import type { Step } from './record.ts';
import { heldFactIds, nextSeeds } from './seed.ts';

// Fewer batches are quicker, since each one passes over the dead rows of those before it.
const SEEDS_PER_TRANSACTION = 10_000;
const SEEDS_WHILE_SERVING_OTHERS = 1000;

/** The erasures of a transaction share its seeds, but each gets enough for a small person to go in one batch. */
const batchSize = ({ services }: Step, erasures: number): number =>
  Math.max(
    MANY_IDS + 1,
    Math.floor((servesOthers(services) ? SEEDS_WHILE_SERVING_OTHERS : SEEDS_PER_TRANSACTION) / erasures),
  );

/** Runs bring their sub-runs along, so a batch of runs that have many takes fewer. A sample tells how many they have. */
async function fitSubRuns({ db, tenantId }: Step, reach: Reach, size: number): Promise<Reach> {
  const { run } = reach.ids;
  if (run.length <= MANY_IDS) return reach;
  const sample = run.slice(-MANY_IDS);
  const counted = sql`select count(*) from kernel_runs where tenant_id = ${tenantId}`;
  const { below } = await db.one<{ below: number }>(sql`
    select greatest(
      (${counted} and parent_run_id = any(${sample}::uuid[])), (${counted} and root_run_id = any(${sample}::uuid[]))) as below`);
  const fitting = Math.max(MANY_IDS, Math.floor(size / (1 + below / MANY_IDS)));
  if (run.length <= fitting) return reach;
  return { ...reach, ids: { run: run.slice(-fitting), fact: [], conversation: [] }, last: false };
}

/** What to clear next, for one of so many erasures in its transaction. It changes nothing. */
export async function nextBatch(step: Step, erasures: number): Promise<Batch> {
  // Only a replay can meet a hold: any other erasure was refused at its start, and no hold is set after that.
  const held = step.erasure.replayedAt ? await heldFactIds(step) : [];
  const size = batchSize(step, erasures);
  return { step, held, reach: await fitSubRuns(step, await nextSeeds(step, held, size), size) };
}
