import type { CallOptions } from '../core/call.ts';
import { KindgiApiError } from '../core/errors.ts';
import { sleep } from '../core/retry.ts';
import type { Resources } from '../generated/resources.ts';
import type {
  ErasureId,
  ErasureSelector,
  LedgerEntry,
  MemoryErasure,
  MemoryErasureCreated,
  ReplayErasuresResult,
} from '../generated/types.ts';

type Generated = Resources['memory']['erasures'];

export interface WaitOptions {
  /** Called with the erasure at first, and whenever it has changed. */
  onProgress?: (erasure: MemoryErasure) => void;
  signal?: AbortSignal;
}

export interface Erasures extends Omit<Generated, 'replay'> {
  /**
   * Follow an erasure until it is `completed`, or `waiting-on-run`, which can last days.
   * Throws if it fails. There is no deadline: pass a `signal` to set one.
   */
  wait(erasureId: ErasureId, options?: WaitOptions): Promise<MemoryErasure>;
  /** `create` and then `wait`, in one request if the erasure is quick. Takes an admin key. */
  createAndWait(
    selector: ErasureSelector,
    options?: CallOptions & WaitOptions,
  ): Promise<MemoryErasureCreated>;
  /** Replay a ledger of any length, as `export()` gave it, after a restore. Takes an admin key. */
  replay(entries: readonly LedgerEntry[], options?: CallOptions): Promise<ReplayErasuresResult>;
}

const ENTRIES_PER_REPLAY = 10_000;
const PROGRESS_SECONDS = 0.25;
const LONG_POLL_SECONDS = 10;
const HELD_CREATE_SECONDS = 1;

/** The server numbers entries from the start of its request, and the caller from the start of the ledger. */
function inWholeLedger(thrown: unknown, start: number): unknown {
  if (!(thrown instanceof KindgiApiError) || thrown.error.code !== 'invalid-request') return thrown;
  const { error, status, requestId, details, headers } = thrown;
  const renumber = (text: string): string =>
    text.replace(/(?<=\berasures[[/.])\d+/g, (index) => String(start + Number(index)));
  const issues = error.issues.map(({ path, message }) => ({
    path: renumber(path),
    message: renumber(message),
  }));
  return new KindgiApiError(
    { ...error, message: renumber(error.message), issues },
    { status, requestId, headers, details: details && { ...details, issues } },
  );
}

async function follow(
  erasures: Generated,
  erasureId: ErasureId,
  { onProgress, signal }: WaitOptions,
  known?: MemoryErasure,
): Promise<MemoryErasure> {
  const waitSeconds = onProgress ? PROGRESS_SECONDS : LONG_POLL_SECONDS;
  let reported = '';
  let notBefore = 0;
  for (let erasure = known, pause = 50; ; erasure = undefined) {
    if (!erasure) {
      // A server that ignores `waitSeconds` answers at once, and must not be asked in a tight loop.
      if (notBefore > Date.now()) await sleep(notBefore - Date.now(), signal);
      notBefore = Date.now() + pause;
      pause = Math.min(pause * 2, waitSeconds * 1000, 1000);
      erasure = await erasures.get(erasureId, { waitSeconds }, { signal, timeoutMs: 30_000 });
    }
    const state = onProgress ? JSON.stringify(erasure) : '';
    if (state !== reported) onProgress?.(erasure);
    reported = state;
    if (erasure.status === 'completed' || erasure.status === 'waiting-on-run') return erasure;
    if (erasure.status === 'failed') {
      const message = `Erasure ${erasureId} failed (${erasure.lastError}). Resume it to try again.`;
      throw new KindgiApiError(
        { code: 'server', serverCode: 'erasure-failed', message },
        { details: { erasure } },
      );
    }
  }
}

export const extendErasures = (erasures: Generated): Erasures => ({
  ...erasures,

  wait: (erasureId, options = {}) => follow(erasures, erasureId, options),

  async createAndWait(selector, options = {}) {
    // A held answer must not run into the caller's deadline, or keep progress from them.
    const prefer = options.onProgress || options.timeoutMs ? '' : `wait=${HELD_CREATE_SECONDS}`;
    const created = await erasures.create(selector, { ...options, headers: { prefer, ...options.headers } });
    const { warnings } = created;
    return { ...(await follow(erasures, created.id, options, created)), ...(warnings && { warnings }) };
  },

  async replay(entries, options = {}) {
    const total: ReplayErasuresResult = { replayed: [], restored: [], unmatched: [] };
    let start = 0;
    do {
      const part = await erasures
        .replay(
          { erasures: entries.slice(start, start + ENTRIES_PER_REPLAY) },
          {
            ...options,
            idempotencyKey: options.idempotencyKey && `${options.idempotencyKey}${start ? `:${start}` : ''}`,
          },
        )
        .catch((error) => {
          throw inWholeLedger(error, start);
        });
      total.replayed.push(...part.replayed);
      total.restored.push(...part.restored);
      total.unmatched.push(...part.unmatched);
      start += ENTRIES_PER_REPLAY;
    } while (start < entries.length);
    return total;
  },
});
