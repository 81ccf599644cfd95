import { createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import type { Call, Endpoint, Outcome, Send } from './call.ts';
import { type Deadline, startDeadline } from './deadline.ts';
import { fromWire, invalidArgument, KindgiApiError, networkError } from './errors.ts';
import { newIdempotencyKey, retryDelayMs, sleep } from './retry.ts';
import { type ClientOptions, type Connection, type DevServer, resolveConnection } from './settings.ts';
import { formData, guardDownload, uploadAllowanceMs } from './transfer.ts';
import { isSuccess, type Wire, type WireAnswer } from './wire.ts';

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/;
const serializeQuery = createQuerySerializer();

/** Left to the wire, a bad value would pass for a network fault, with the token quoted in its message. */
function checkedHeaders(values: Record<string, string | undefined>): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [name, given] of Object.entries(values)) {
    if (!given) continue;
    const value = String(given).trim();
    if (!HEADER_NAME.test(name) || !HEADER_VALUE.test(value))
      throw invalidArgument(name, `The \`${name}\` header has a character that HTTP does not allow.`);
    headers[name.toLowerCase()] = value;
  }
  return headers;
}

function targetOf(endpoint: Endpoint, { path, query }: Call): string {
  try {
    const search = query && serializeQuery(query as Record<string, unknown>);
    return defaultPathSerializer(endpoint.path, path) + (search ? `?${search}` : '');
  } catch {
    throw invalidArgument('query', 'The query has a nested object or broken Unicode, which no URL can hold.');
  }
}

function parseIfJson(body: unknown): unknown {
  try {
    return typeof body === 'string' ? JSON.parse(body) : body;
  } catch {
    return body;
  }
}

function readAnswer({ status, body, headers }: WireAnswer, { stream }: Endpoint): unknown {
  const value = parseIfJson(body);
  if (!isSuccess(status)) throw fromWire(value, status, headers());
  if (stream) return body ?? new Blob().stream();
  if (typeof value === 'object' && value !== null) return value;
  const message = `HTTP ${status} came with a body that is not a JSON object: ${String(body ?? '').slice(0, 200)}`;
  throw new KindgiApiError(
    { code: 'server', serverCode: 'invalid-response', message },
    { status, headers: headers(), requestId: headers().get('x-request-id') ?? undefined },
  );
}

export function createTransport(client: ClientOptions, wire: Wire, devServer?: DevServer): Send {
  let resolved: Connection | undefined;

  async function tryUntil(deadline: Deadline, endpoint: Endpoint, call: Call): Promise<Outcome> {
    resolved ??= resolveConnection(client, devServer);
    const connection = resolved;
    const { method, stream } = endpoint;
    const { options } = call;
    const url = connection.apiUrl + targetOf(endpoint, call);
    const body = call.body && (endpoint.body === 'form' ? formData(call.body) : JSON.stringify(call.body));
    const key = endpoint.keyed ? options.idempotencyKey || newIdempotencyKey() : undefined;
    const maxRetries = key || method === 'GET' ? (options.maxRetries ?? client.maxRetries ?? 2) : 0;
    let refresh = client.auth?.kind === 'oauth' ? client.auth.refresh : undefined;
    for (let retries = 0; ; ) {
      const headers = checkedHeaders({
        authorization: connection.token && `Bearer ${connection.token}`,
        'idempotency-key': key,
        ...client.headers,
        ...options.headers,
      });
      try {
        const answer = await wire({ method, url, headers, body, stream }, deadline).catch((cause) => {
          throw networkError(`No answer from ${connection.apiUrl}`, cause);
        });
        return { data: readAnswer(answer, endpoint), response: answer.response };
      } catch (error) {
        if (!(error instanceof KindgiApiError)) throw error;
        if (error.status === 401 && refresh) {
          connection.token = await refresh();
          refresh = undefined;
          deadline.signal().throwIfAborted();
          continue;
        }
        const delay = retries < maxRetries ? retryDelayMs(error, retries++) : undefined;
        // The server's own error says more than the timeout that the wait would end in.
        if (delay === undefined || Date.now() + delay >= deadline.endsAt) throw error;
        await sleep(delay, deadline.signal());
      }
    }
  }

  return async (endpoint, call) => {
    const { signal, timeoutMs } = call.options;
    signal?.throwIfAborted();
    const usualMs = timeoutMs ?? client.timeoutMs ?? 30_000;
    const allowanceMs = endpoint.body === 'form' ? uploadAllowanceMs(call.body) : 0;
    const deadline = startDeadline(timeoutMs ?? usualMs + allowanceMs, signal);
    // A timeout given to the call itself holds until its download has been read.
    let outlivesAnswer = false;
    try {
      const outcome = await Promise.race([deadline.over, tryUntil(deadline, endpoint, call)]);
      if (!endpoint.stream) return outcome;
      outlivesAnswer = timeoutMs !== undefined;
      const whole = outlivesAnswer ? deadline : undefined;
      return { ...outcome, data: guardDownload(outcome.data as ReadableStream, usualMs, whole, signal) };
    } finally {
      if (!outlivesAnswer) deadline.release();
    }
  };
}
