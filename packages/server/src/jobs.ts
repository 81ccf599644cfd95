import type { Clock } from './clock.ts';
import { type Logs, loggable } from './log.ts';

/** Background work, done at start and then at an interval. A run never overlaps the one before. */
export interface Job {
  /** The subsystem that its failures are logged under. */
  name: string;
  everyMs: number;
  run(): Promise<unknown>;
}

export interface Scheduler {
  /** Lets running jobs finish, then runs those that are due by the clock and waits for them. */
  runDue(): Promise<void>;
  stop(): Promise<void>;
}

const TICK_MS = 250;

export function startJobs(jobs: Job[], clock: Clock, logs: Logs): Scheduler {
  const startedAt = new Map<Job, number>();
  const running = new Map<Job, Promise<unknown>>();

  function tick(): void {
    const now = clock.now().getTime();
    for (const job of jobs) {
      // Either way round, so that a clock that steps back does not stall the job.
      const isDue = Math.abs(now - (startedAt.get(job) ?? Number.NEGATIVE_INFINITY)) >= job.everyMs;
      if (running.has(job) || !isDue) continue;
      startedAt.set(job, now);
      running.set(
        job,
        job
          .run()
          .catch((error) =>
            logs(job.name).error(loggable(error), 'background work failed, and will be tried again'),
          )
          .finally(() => running.delete(job)),
      );
    }
  }

  const timer = setInterval(tick, TICK_MS);
  tick();
  return {
    async runDue() {
      await Promise.all(running.values());
      tick();
      await Promise.all(running.values());
    },
    async stop() {
      clearInterval(timer);
      await Promise.all(running.values());
    },
  };
}
