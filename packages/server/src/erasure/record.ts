import type { ErasurePhase, ErasureSelectorKind, ErasureStatus, MemoryErasure } from '@kindgi/sdk/types';
import { sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import { type Name, selectorOf } from '../ties/names.ts';

/** An erasure's row, which is also its job. */
export interface Erasure {
  tenantId: string;
  id: string;
  selectorKind: ErasureSelectorKind;
  name?: Name;
  matchable: boolean;
  requestedBy: string;
  status: ErasureStatus;
  phase: ErasurePhase;
  counts: Record<string, number>;
  /** The held rows that are in `counts`. Only the worker reads them. */
  heldIds?: string[];
  attempts: number;
  lastError?: string;
  sharedRunId?: string;
  sharedUntil?: string;
  executingUntil?: string;
  awaitedRunId?: string;
  forced: boolean;
  settleRoundsCapped: boolean;
  dueAt?: string;
  createdAt: string;
  startedAt?: string;
  completedAt?: string;
  replayedAt?: string;
  scrubbedAt?: string;
}

/** What a selector reaches: the records tied to `name` up to the time `until`. */
export interface Target {
  name: Name;
  until: string;
}

/** A claimed erasure, in the transaction that advances it. A phase changes `erasure`, and the worker saves it. */
export interface Step extends WriteContext, Target {
  erasure: Erasure;
}

export const ERASURE_COLUMNS = sql`
  tenant_id as "tenantId", id, selector_kind as "selectorKind", selector_name as name, selector_hmac is not null as matchable,
  requested_by as "requestedBy", status, phase, counts, attempts, last_error as "lastError", shared_run_id as "sharedRunId",
  shared_until as "sharedUntil", executing_until as "executingUntil", awaited_run_id as "awaitedRunId", forced,
  settle_rounds_capped as "settleRoundsCapped", due_at as "dueAt", created_at as "createdAt", started_at as "startedAt",
  completed_at as "completedAt", replayed_at as "replayedAt", scrubbed_at as "scrubbedAt"`;

export function addCounts({ erasure: { counts } }: Step, more: Record<string, number>): void {
  for (const [store, count] of Object.entries(more)) counts[store] = (counts[store] ?? 0) + count;
}

/** Puts the erasure aside until `until`, or until it is woken. */
export function waitFor({ erasure }: Step, reason: string, until: string, runId?: string): void {
  erasure.lastError = `not-yet:${reason}`;
  erasure.dueAt = until;
  erasure.awaitedRunId = runId;
}

/** A step begins with no `lastError`, so one that has it has been put aside. */
export const isWaiting = ({ lastError }: Erasure): boolean => lastError !== undefined;

export function toWire(erasure: Erasure): MemoryErasure {
  const { id, selectorKind, name, status, sharedRunId } = erasure;
  return {
    id,
    selectorKind,
    // A replay's name was recovered from its hash, and is not shown again.
    selector: name && status !== 'failed' && !erasure.replayedAt ? selectorOf(name) : undefined,
    status,
    phase: erasure.phase,
    requestedBy: erasure.requestedBy,
    matchable: erasure.matchable,
    counts: erasure.counts,
    attempts: erasure.attempts,
    lastError: erasure.lastError,
    waitingOn: sharedRunId ? { runId: sharedRunId, until: erasure.sharedUntil } : undefined,
    forced: erasure.forced || undefined,
    settleRoundsCapped: erasure.settleRoundsCapped || undefined,
    createdAt: erasure.createdAt,
    startedAt: erasure.startedAt,
    completedAt: status === 'completed' ? erasure.completedAt : undefined,
    replayedAt: erasure.replayedAt,
    scrubbedAt: erasure.scrubbedAt,
  };
}
