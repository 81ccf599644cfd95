import type { ErasurePhase } from '@kindgi/sdk/types';
import pg from 'pg';
import { after, SECOND } from '../clock.ts';
import { DatabaseUnavailable, LOCK_NOT_AVAILABLE, type Transaction } from '../db/database.ts';
import { USE_INDEXES } from '../db/planner.ts';
import { given, isGiven, setWrite } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
import { recordInLedger } from '../ledger/record.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import type { Name } from '../ties/names.ts';
import { erase } from './erase.ts';
import { expand } from './expand.ts';
import { nextBatch } from './next-batch.ts';
import type { Batch } from './pass.ts';
import { ERASURE_COLUMNS, type Erasure, isWaiting, type Step } from './record.ts';
import { seed } from './seed.ts';
import { settle } from './settle.ts';

export const ERASURES_PER_TRANSACTION = 32;
const MAX_ATTEMPTS = 8;

const save = setWrite<Erasure>(
  (tenantId, erasures) => sql`
    with ${given(
      erasures,
      `id uuid, name text, status text, phase text, counts json, "lastError" text, "sharedRunId" uuid, "sharedUntil" timestamptz,
      "executingUntil" timestamptz, "awaitedRunId" uuid, "settleRoundsCapped" bool, "dueAt" timestamptz, "startedAt" timestamptz,
      "completedAt" timestamptz, "heldIds" uuid[]`,
    )}
    update erasures e set selector_name = name, status = given.status, phase = given.phase, counts = given.counts,
      last_error = "lastError", shared_run_id = "sharedRunId", shared_until = "sharedUntil", executing_until = "executingUntil",
      awaited_run_id = "awaitedRunId", settle_rounds_capped = "settleRoundsCapped", due_at = "dueAt", started_at = "startedAt",
      completed_at = "completedAt", held_ids = "heldIds"
    from given where tenant_id = ${tenantId} and ${isGiven('e.id')}`,
);

function takeUp(services: Services, db: Transaction, erasure: Erasure, now: Date): Step {
  // It goes to the back of the queue, so that a large erasure takes turns with the others.
  Object.assign(erasure, {
    status: 'running',
    lastError: undefined,
    awaitedRunId: undefined,
    dueAt: now.toISOString(),
  });
  const { tenantId, name, completedAt: until = 'infinity' } = erasure;
  return { services, db, tenantId, actor: 'system:erasure', now, erasure, name: name as Name, until };
}

/** Most have nothing to settle, so their first batches are read in the same round trip as their trees. Gives those batches. */
async function expandAndReadAhead(steps: Step[], erasures: number): Promise<Map<Step, Batch>> {
  const [, batches] = await Promise.all([
    Promise.all(steps.map(expand)),
    Promise.all(steps.map((step) => nextBatch(step, erasures))),
  ]);
  return new Map(
    batches.filter(({ step }) => step.erasure.phase === 'erase').map((batch) => [batch.step, batch]),
  );
}

/** Each takes a batch at most, so that the transaction stays short. A small erasure is done in its first. */
async function takeSteps(steps: Step[]): Promise<void> {
  const readyFor = (phase: ErasurePhase): Step[] =>
    steps.filter(({ erasure }) => erasure.phase === phase && !isWaiting(erasure));
  readyFor('seed').forEach(seed);
  const readAhead = await expandAndReadAhead(readyFor('expand'), steps.length);
  await Promise.all(readyFor('settle').map(settle));
  await erase(
    await Promise.all(readyFor('erase').map((step) => readAhead.get(step) ?? nextBatch(step, steps.length))),
  );
  for (const step of steps) save(step, [step.erasure]);
  for (const step of readyFor('done')) recordInLedger(step, [step.erasure.id], 'queued');
}

async function recordFailure(
  { database, clock, logs }: Services,
  { tenantId, id, attempts }: Erasure,
  error: unknown,
): Promise<void> {
  // Waiting for a lock is not a failure, but the worker has other erasures to get on with.
  const blocked = error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE;
  const failures = attempts + (blocked ? 0 : 1);
  const givesUp = failures >= MAX_ATTEMPTS;
  const cause = loggable(error);
  await database.query(sql`
    update erasures set attempts = ${failures}, last_error = ${blocked ? 'not-yet:lock' : cause.error},
      status = ${givesUp ? 'failed' : 'running'}, awaited_run_id = null,
      due_at = ${givesUp ? undefined : after(clock.now(), SECOND * 2 ** Math.max(0, failures - 1))}
    where tenant_id = ${tenantId} and id = ${id} and status <> 'completed'`);
  if (!blocked)
    logs('erasure').error(
      { tenantId, erasureId: id, ...cause },
      givesUp ? 'failed: resume it to try again' : 'will be tried again',
    );
}

/**
 * Claims the erasures that are longest due, and advances them by one transaction. They take their steps side by
 * side, so they share statements, round trips and the commit. Returns them, or none if none is due.
 */
export async function advanceDue(services: Services, among: Sql = sql`true`): Promise<Erasure[]> {
  let claimed: Erasure[] = [];
  try {
    await services.database.transaction(async (db) => {
      const now = services.clock.now();
      db.send(sql`${USE_INDEXES}, set_config('lock_timeout', '2s', true)`);
      claimed = await db.query(sql`
        select ${ERASURE_COLUMNS}, held_ids as "heldIds" from erasures where due_at <= ${now} and ${among}
        order by due_at limit ${ERASURES_PER_TRANSACTION} for update skip locked`);
      await takeSteps(claimed.map((erasure) => takeUp(services, db.branch(), erasure, now)));
      // Progress that a crash loses is made again, and the commit that completes flushes all before it.
      if (claimed.length > 0 && !claimed.some(({ phase }) => phase === 'done'))
        db.send(sql`set local synchronous_commit = off`);
    });
  } catch (error) {
    const [first, second] = claimed;
    if (!first || error instanceof DatabaseUnavailable) throw error;
    // Alone, only the one at fault fails.
    if (second) {
      services
        .logs('erasure')
        .warn(loggable(error), `${claimed.length} erasures failed together, so each goes alone`);
      for (const { tenantId, id } of claimed)
        await advanceDue(services, sql`tenant_id = ${tenantId} and id = ${id}`);
    } else await recordFailure(services, first, error);
    return claimed;
  }
  for (const erasure of claimed) {
    const { tenantId, id: erasureId, status } = erasure;
    if (status === 'completed') services.logs('erasure').info({ tenantId, erasureId }, 'completed');
    services.erasures.progress.emit(erasureId, erasure);
  }
  return claimed;
}
