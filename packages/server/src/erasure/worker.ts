import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, when } from '../db/sql.ts';
import { servesOthers } from '../http/traffic.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import { advanceDue, ERASURES_PER_TRANSACTION } from './advance.ts';
import { type Erasure, isWaiting } from './record.ts';

export interface ErasureWorker {
  /** Looks for due erasures now. Other replicas find them within a second. */
  wake(): void;
  /** Wakes the erasures whose awaited run has stopped running. It looks at those of one run, or else at all. */
  runChanged(run?: { tenantId: string; id: string }): void;
  /** Emits an erasure, under its id, after each transaction that this process commits for it. */
  progress: EventEmitter<Record<string, [Erasure]>>;
  /** Settles when nothing is under way. */
  idle(): Promise<void>;
}

/** More than one, so that a transaction which waits for a lock holds up no others. Few, so that each has several to do. */
const MAX_LANES = 2;
const LONGEST_REST_MS = 20;

export function createErasureWorker(getServices: () => Services): ErasureWorker {
  const progress = new EventEmitter<Record<string, [Erasure]>>().setMaxListeners(0);
  const underWay = new Set<Promise<void>>();
  let lanes = 0;
  /** Work may have come due since the last claim began. */
  let woken = false;

  function track(work: (services: Services) => Promise<void>): void {
    const services = getServices();
    if (services.settings.passive || services.stopping.aborted) return;
    const task = work(services)
      .catch((error) =>
        services.logs('erasure').error(loggable(error), 'the queue could not be read, and will be again'),
      )
      .finally(() => underWay.delete(task));
    underWay.add(task);
  }

  async function drain(services: Services): Promise<void> {
    const { database, settings, stopping } = services;
    if (lanes >= (database.embedded ? 1 : Math.min(MAX_LANES, settings.databasePoolSize >> 1))) return;
    lanes++;
    try {
      // The erasures of one commit each wake the worker, and one claim does for all.
      await Promise.resolve();
      while (woken && !stopping.aborted) {
        woken = false;
        const began = performance.now();
        const advanced = await advanceDue(services);
        // A large erasure gives way to other calls, as a sweep does.
        if (
          servesOthers(services) &&
          advanced.some((erasure) => erasure.phase === 'erase' && !isWaiting(erasure))
        )
          await sleep(Math.min(performance.now() - began, LONGEST_REST_MS));
        woken ||= advanced.length === ERASURES_PER_TRANSACTION || advanced.some(({ dueAt }) => dueAt);
      }
    } finally {
      lanes--;
    }
  }

  function wake(): void {
    woken = true;
    track(drain);
  }

  return {
    wake,
    progress,
    runChanged: (run) =>
      track(async ({ database, clock }) => {
        await database.query(sql`
          update erasures set due_at = ${clock.now()}, awaited_run_id = null where (tenant_id, id) in (
            select e.tenant_id, e.id from erasures e where e.awaited_run_id is not null
              ${when(run, sql`and e.tenant_id = ${run?.tenantId} and e.awaited_run_id = ${run?.id}`)} and not exists (
              select from kernel_runs r where r.tenant_id = e.tenant_id and r.id = e.awaited_run_id and r.completed_at is null
                and (r.status = 'running' or e.status = 'waiting-on-run') offset 0)
            for update skip locked)`);
        wake();
      }),
    async idle() {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}
