import { KindgiApiError } from './errors.ts';

/** Ends a call when its time is up, or when its caller gives up. */
export interface Deadline {
  endsAt: number;
  /** Rejects when the call must end. Work is raced against it, since work may ignore a signal. */
  over: Promise<never>;
  /** Node makes a signal on first use, which is slow, so ask only if `over` won't do. */
  signal(): AbortSignal;
  release(): void;
}

// A timer set for longer fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function startDeadline(timeoutMs: number, caller?: AbortSignal): Deadline {
  const controller = new AbortController();
  let end: (reason: unknown) => void;
  const over = new Promise<never>((_, reject) => {
    end = (reason) => {
      reject(reason);
      controller.abort(reason);
    };
  });
  const giveUp = (): void => end(caller?.reason);
  const timeOut = (): void =>
    end(new KindgiApiError({ code: 'network', message: `No answer in ${timeoutMs} ms.`, timeoutMs }));
  const timer = setTimeout(timeOut, Math.min(timeoutMs, LONGEST_TIMER_MS));
  caller?.addEventListener('abort', giveUp);
  if (caller?.aborted) giveUp();
  return {
    endsAt: Date.now() + timeoutMs,
    over,
    signal: () => controller.signal,
    release() {
      clearTimeout(timer);
      caller?.removeEventListener('abort', giveUp);
    },
  };
}
