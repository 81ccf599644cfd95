import { isRefusal } from '../core/retry.ts';
import type { Resources } from '../generated/resources.ts';
import type {
  ConversationId,
  ResumedRun,
  Run,
  RunId,
  RunRecord,
  SuspendRunBody,
  SuspendRunResult,
} from '../generated/types.ts';
import { Recorder } from './recorder.ts';
import { type RememberTool, rememberTool } from './remember.ts';

const SUSPEND = Symbol('suspend');

/** What `turn.suspend` gives. Return it to pause the run. */
export interface Suspension {
  // The symbol is left out of the type, or two copies of the SDK would have clients of different types.
  readonly __kind: 'Suspension';
}

export interface Turn {
  /** As it began. After `resumeTurn` it also has the `input`, the saved `state` and the `decision`. */
  run: ResumedRun;
  /** Set on an agent's run. */
  conversationId?: ConversationId;
  /** Aborts when the run is cancelled or erased, its lease lapses, or a record is refused. Give it to the model. */
  signal: AbortSignal;
  tools: { kindgi_remember: RememberTool };
  /** Buffers records. They are stored in order, with the next heartbeat or when the turn ends. */
  record(...records: RunRecord[]): void;
  /** Stores what is buffered now. */
  flush(): Promise<void>;
  /** `return turn.suspend(…)` pauses the run, until `resumeTurn` takes it up in any process. */
  suspend(body?: SuspendRunBody): Suspension;
}

export type TurnWork<Output> = (turn: Turn) => Promise<Output | Suspension>;

export type TurnResult<Output> = { runId: RunId; conversationId?: ConversationId } & (
  | { status: 'completed'; output: Output }
  | ({ status: 'suspended' } & SuspendRunResult)
);

export interface TurnOptions {
  /** Also aborts `turn.signal`. */
  signal?: AbortSignal;
  /** How often the lease is renewed and a cancellation is noticed. 5 seconds, or a third of a shorter lease. */
  heartbeatMs?: number;
}

const isSuspension = (value: unknown): value is Suspension & { [SUSPEND]: SuspendRunBody } =>
  SUSPEND in Object(value);

/** Does the work of a running run, and leaves the run completed, failed or suspended. */
export async function driveTurn<Output>(
  resources: Resources,
  run: Run,
  work: TurnWork<Output>,
  { signal, heartbeatMs, participantId }: TurnOptions & { participantId?: string },
): Promise<TurnResult<Output>> {
  const { runs } = resources;
  const ids = { runId: run.id, conversationId: run.agent?.conversationId };
  const recorder = new Recorder(runs, run.id);
  const refused = new AbortController();
  const noteRefusal = (error: unknown): void => void (isRefusal(error) && refused.abort(error));
  let over = false;
  let beating = false;
  const heartbeat = setInterval(async () => {
    if (beating || refused.signal.aborted) return;
    beating = true;
    await recorder.heartbeat().catch(noteRefusal);
    beating = false;
  }, heartbeatMs);

  const turn: Turn = {
    run,
    conversationId: ids.conversationId,
    signal: signal ? AbortSignal.any([signal, refused.signal]) : refused.signal,
    tools: { kindgi_remember: rememberTool(resources, run, participantId) },
    record(...records) {
      if (over) throw new Error(`The turn of run ${run.id} is over: record before it returns.`);
      for (const record of records) recorder.add(record);
    },
    flush: () =>
      recorder.flush().catch((error) => {
        noteRefusal(error);
        throw error;
      }),
    suspend: (body = {}) => ({ __kind: 'Suspension', [SUSPEND]: body }),
  };

  async function fail(error: unknown): Promise<void> {
    // Sent apart, so that a record or a message that is refused does not keep the run open.
    await recorder.flush().catch(() => {});
    const failureMessage = error instanceof Error ? error.message : String(error);
    await runs.end(run.id, { status: 'failed', failureMessage }).catch(async (refusal) => {
      if (refusal.error?.code === 'invalid-request') await runs.end(run.id, { status: 'failed' });
    });
  }

  try {
    let outcome: Output | Suspension;
    try {
      outcome = await work(turn);
    } finally {
      over = true;
      clearInterval(heartbeat);
    }
    await (isSuspension(outcome) ? recorder.flush() : recorder.sendSealed());
    refused.signal.throwIfAborted();
    if (isSuspension(outcome))
      return { ...ids, status: 'suspended', ...(await runs.suspend(run.id, outcome[SUSPEND])) };
    await runs.end(run.id, { status: 'completed', output: outcome, records: recorder.unsealed });
    return { ...ids, status: 'completed', output: outcome as Output };
  } catch (thrown) {
    // A model's library wraps an abort in an error of its own, which hides why.
    const error = refused.signal.aborted ? refused.signal.reason : thrown;
    // The caller needs the first error. A run that can't be ended fails when its lease lapses.
    await fail(error).catch(() => {});
    throw error;
  }
}
