import { KindgiApiError, retryAfterSeconds } from './errors.ts';

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8_000;
const LONGEST_RETRY_AFTER_SECONDS = 60;

// crypto.randomUUID is the faster, but is missing on pages that are not served over HTTPS.
export const newIdempotencyKey = (): string =>
  crypto.randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join('-');

const isPassing = ({ error, status }: KindgiApiError): boolean =>
  error.code === 'network' ||
  [429, 502, 503, 504].includes(status ?? 0) ||
  // The one conflict that ends by itself: our own earlier try is still running.
  error.serverCode === 'idempotency-key-in-flight';

/** The server stored nothing, and would answer the same request the same way again. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof KindgiApiError && error.error.code !== 'server' && !isPassing(error);

/** How long to wait before trying a repeatable call again, or undefined to give up. */
export function retryDelayMs(error: KindgiApiError, retriesSoFar: number): number | undefined {
  if (!isPassing(error)) return undefined;
  const asked = retryAfterSeconds(error.headers);
  // Coming back sooner than asked would only be refused again.
  if (asked !== undefined) return asked > LONGEST_RETRY_AFTER_SECONDS ? undefined : asked * 1000;
  return Math.min(FIRST_DELAY_MS * 2 ** retriesSoFar, LONGEST_DELAY_MS) * (0.75 + Math.random() / 2);
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // A timer takes a millisecond at least.
    if (ms <= 0) return resolve();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, ms);
    signal?.addEventListener('abort', abort, { once: true });
  });
}
