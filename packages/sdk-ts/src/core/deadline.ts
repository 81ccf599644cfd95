import { KindgiApiError } from './errors.ts';

/** Ends a call when its time is up, or when its caller gives up. */
export interface Deadline {
  signal: AbortSignal;
  endsAt: number;
  /** Settles as the work does, or fails at the deadline even if the work ignores `signal`. */
  race<T>(work: Promise<T>): Promise<T>;
  release(): void;
}

// A timer set for longer fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function startDeadline(timeoutMs: number, caller?: AbortSignal): Deadline {
  const controller = new AbortController();
  const { signal } = controller;
  const giveUp = (): void => controller.abort(caller?.reason);
  const timeOut = (): void =>
    controller.abort(
      new KindgiApiError({ code: 'network', message: `No answer in ${timeoutMs} ms.`, timeoutMs }),
    );
  const timer = setTimeout(timeOut, Math.min(timeoutMs, LONGEST_TIMER_MS));
  caller?.addEventListener('abort', giveUp);
  if (caller?.aborted) giveUp();
  return {
    signal,
    endsAt: Date.now() + timeoutMs,
    race: (work) =>
      new Promise((resolve, reject) => {
        const stop = (): void => reject(signal.reason);
        signal.addEventListener('abort', stop);
        if (signal.aborted) stop();
        work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
      }),
    release() {
      clearTimeout(timer);
      caller?.removeEventListener('abort', giveUp);
    },
  };
}
