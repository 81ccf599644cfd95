export interface Issue {
  path: string;
  message: string;
}

/** What went wrong. `code` is the family, and narrows the other fields; `serverCode` is the wire's code. */
export type KindgiError = { message: string; serverCode?: string } & (
  | { code: 'network'; cause?: unknown; timeoutMs?: number }
  | { code: 'auth'; reason: 'unauthenticated' | 'forbidden' | 'token-expired' }
  | { code: 'rate-limited'; retryAfterSeconds?: number }
  | { code: 'not-found'; resource: { kind: string; id?: string } }
  | { code: 'conflict'; reason?: string }
  | { code: 'invalid-request'; issues: Issue[] }
  | { code: 'guardrail-violation' }
  | { code: 'server'; fields?: Record<string, unknown> }
);

export interface ErrorContext {
  status?: number;
  requestId?: string;
  details?: Record<string, unknown>;
  headers?: Headers;
}

const BRAND = Symbol.for('kindgi.KindgiApiError');

export class KindgiApiError extends Error {
  override readonly name = 'KindgiApiError';
  readonly error: KindgiError;
  /** The HTTP status. Absent when no answer came. */
  readonly status?: number;
  readonly requestId?: string;
  readonly details?: Record<string, unknown>;
  readonly headers?: Headers;

  constructor(error: KindgiError, context: ErrorContext = {}) {
    super(error.message, 'cause' in error ? { cause: error.cause } : undefined);
    this.error = error;
    Object.assign(this, context);
    Object.defineProperty(this, BRAND, { value: true });
  }

  // A program can load both the ESM and the CJS copy of this class.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** `Retry-After` in seconds, whether it was sent as a number or as a date. */
export function retryAfterSeconds(headers?: Headers): number | undefined {
  const value = headers?.get('retry-after') ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value);
  // Date.parse finds a date in almost anything, such as "-1".
  const seconds = value.endsWith('GMT') ? (Date.parse(value) - Date.now()) / 1000 : Number.NaN;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

interface WireError {
  code?: string;
  message?: string;
  requestId?: string;
  details?: Record<string, unknown>;
}

/** The error for an answer outside 2xx. Its body may be a proxy's page, or empty. */
export function fromWire(body: unknown, status: number, headers?: Headers): KindgiApiError {
  const candidate = (body as { error?: WireError } | null | undefined)?.error;
  const wire: WireError = typeof candidate?.code === 'string' ? candidate : {};
  const text = typeof body === 'string' ? body : (JSON.stringify(body) ?? '');
  const message = wire.message ?? `HTTP ${status}${text && `: ${text.slice(0, 200)}`}`;
  const requestId = wire.requestId ?? headers?.get('x-request-id') ?? undefined;
  const error = { ...family(wire, status, headers), message, serverCode: wire.code };
  return new KindgiApiError(error, { status, requestId, details: wire.details, headers });
}

type Family<E = KindgiError> = E extends unknown ? Omit<E, 'message'> : never;

function family({ code, details }: WireError, status: number, headers?: Headers): Family {
  if (code === 'guardrail-violation') return { code };
  switch (status) {
    case 400:
    case 413:
    case 422:
      return { code: 'invalid-request', issues: (details?.issues as Issue[] | undefined) ?? [] };
    case 401:
      return { code: 'auth', reason: code === 'auth-expired' ? 'token-expired' : 'unauthenticated' };
    case 403:
      return { code: 'auth', reason: 'forbidden' };
    case 404:
    case 410: {
      const kind = code?.replace(/-?(not-found|gone|erased)$/, '') || 'record';
      return { code: 'not-found', resource: { kind, id: details?.[`${kind}Id`] as string | undefined } };
    }
    case 409:
      return { code: 'conflict', reason: code };
    case 429:
      return { code: 'rate-limited', retryAfterSeconds: retryAfterSeconds(headers) };
    default:
      return { code: 'server', fields: details };
  }
}

/** An error for a call that is refused before it is sent. */
export const invalidArgument = (path: string, message: string): KindgiApiError =>
  new KindgiApiError({ code: 'invalid-request', message, issues: [{ path, message }] });

type Fault = Error & { code?: unknown; cause?: Fault };

/** `fetch` wraps the system's error, and `node:http` gives it as it is. */
export function networkError(what: string, cause?: Fault): KindgiApiError {
  const code = cause?.cause?.code ?? cause?.code;
  const message = `${what}: ${typeof code === 'string' ? code : cause?.message}`;
  return new KindgiApiError({ code: 'network', message, cause });
}
