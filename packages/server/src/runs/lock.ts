import type { Run, RunStatus } from '@kindgi/sdk/types';
import { given, isGiven, setQuery, setWrite } from '../db/sets.ts';
import { raw, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';
import { RUN_COLUMNS, runErased, runNotFound } from './read.ts';

export interface LockedRun extends Run {
  /** A flow's run may have one too. */
  conversationId?: string;
  leaseUntil?: string;
  /** An erasure is waiting for it. */
  awaited: boolean;
}

const NO_LOCK: Record<Exclude<keyof LockedRun, keyof Run>, undefined> = {
  conversationId: undefined,
  leaseUntil: undefined,
  awaited: undefined,
};

/** The run as the wire has it. */
export const withoutLock = (run: LockedRun): Run => ({ ...run, ...NO_LOCK });

const locking = (strength: string) =>
  setQuery<{ id: string }, LockedRun>(
    (tenantId, runs) => sql`
      with ${given(runs, 'id uuid')}
      select place, run.* from given, lateral (
        select ${RUN_COLUMNS}, conversation_id as "conversationId", lease_until as "leaseUntil",
          exists (select from erasures e where e.tenant_id = r.tenant_id and e.awaited_run_id = r.id offset 0) as awaited
        from kernel_runs r where tenant_id = ${tenantId} and id = given.id and purged_at is null for ${raw(strength)}) run`,
  );

const LOCKS = { share: locking('share'), update: locking('update') };

/**
 * Whatever writes under a run, or copies from it, calls this first. An erasure takes the same row before it
 * clears the run's records, so the write is either seen and cleared, or refused here.
 */
export async function lockRun(
  context: WriteContext,
  runId: string,
  strength: keyof typeof LOCKS,
): Promise<LockedRun> {
  if (strength === 'update') context.db.reserve(runId.toLowerCase());
  const [run] = await LOCKS[strength](context, [{ id: runId }]);
  if (!run) throw runNotFound(runId);
  if (run.contentErasedAt) throw runErased(runId);
  return run;
}

/**
 * `lockRun` for copying what has outlived its run: a purged run counts, since an erasure still comes through its
 * row. Returns the ids of the runs that are not erased.
 */
export async function lockUnerasedRuns({ db, tenantId }: WriteContext, runIds: string[]): Promise<string[]> {
  const runs = await db.query<{ id: string }>(sql`
    select id from kernel_runs where tenant_id = ${tenantId} and id = any(${runIds}::uuid[]) and content_erased_at is null
    order by id for share`);
  return runs.map(({ id }) => id);
}

export async function lockUnfinishedRun(context: WriteContext, runId: string): Promise<LockedRun> {
  const run = await lockRun(context, runId, 'update');
  if (run.completedAt)
    throw new ApiError('run-already-terminal', `Run ${runId} has ended: it is ${run.status}.`, { runId });
  if (run.leaseUntil && new Date(run.leaseUntil) <= context.now) {
    throw new ApiError('run-already-terminal', `Run ${runId} has failed: its lease lapsed.`, { runId });
  }
  if (run.awaited) context.db.afterCommit(() => context.services.erasures.runChanged(run));
  return run;
}

export async function lockRunningRun(context: WriteContext, runId: string): Promise<LockedRun> {
  const run = await lockUnfinishedRun(context, runId);
  if (run.status !== 'running')
    throw new ApiError('run-not-running', `Run ${runId} is ${run.status}: resume it first.`, { runId });
  return run;
}

const updateStatuses = setWrite<{ id: string; status: RunStatus; now: Date }>(
  (tenantId, runs) => sql`
    with ${given(runs, 'id uuid, status text, now timestamptz')}
    update kernel_runs r set status = given.status, updated_at = now,
      lease_until = case when given.status = 'running' then now + make_interval(secs => lease_seconds) end
    from given where tenant_id = ${tenantId} and ${isGiven('r.id')}`,
);

/** Sets the status of a locked run. A running run gets a fresh lease, and any other holds none. */
export const setStatus = (context: WriteContext, id: string, status: 'running' | 'suspended'): void =>
  updateStatuses(context, [{ id, status, now: context.now }]);
