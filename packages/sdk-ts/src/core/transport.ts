import createFetchClient from 'openapi-fetch';
import type { Answer, Call, Endpoint, Send } from './call.ts';
import { type Deadline, startDeadline } from './deadline.ts';
import { fromWire, invalidArgument, KindgiApiError, networkError } from './errors.ts';
import { newIdempotencyKey, retryDelayMs, sleep } from './retry.ts';
import { type ClientOptions, type Connection, resolveConnection } from './settings.ts';
import { formData, guardDownload, uploadAllowanceMs } from './transfer.ts';

// The generated resources carry the types, so the transport takes any path.
type Request = (
  method: string,
  path: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

/** Left to `fetch`, a bad value would pass for a network fault, with the token quoted in its message. */
function checkedHeaders(values: Record<string, string | undefined>): Headers {
  const headers = new Headers();
  for (const [name, value] of Object.entries(values)) {
    try {
      if (value) headers.set(name, value);
    } catch {
      throw invalidArgument(name, `The \`${name}\` header has a character that HTTP does not allow.`);
    }
  }
  return headers;
}

function parseAnswer(text: string | undefined, response: Response): unknown {
  try {
    const value = JSON.parse(text ?? '');
    if (typeof value === 'object' && value !== null) return value;
  } catch {}
  const { status, headers } = response;
  const message = `HTTP ${status} came with a body that is not a JSON object: ${text?.slice(0, 200) ?? ''}`;
  throw new KindgiApiError(
    { code: 'server', serverCode: 'invalid-response', message },
    { status, headers, requestId: headers.get('x-request-id') ?? undefined },
  );
}

export function createTransport(client: ClientOptions): Send {
  const request = createFetchClient({
    fetch: client.fetch ?? ((input) => fetch(input)),
    // Following a redirect would turn a write into a GET that looks like success.
    redirect: 'manual',
  }).request as Request;
  let resolved: Connection | undefined;

  async function tryOnce(endpoint: Endpoint, init: object, { apiUrl }: Connection): Promise<Answer<unknown>> {
    const { data, error, response } = await request(endpoint.method, endpoint.path, init).catch((cause) => {
      throw networkError(`No answer from ${apiUrl}`, cause);
    });
    if (!response.ok) throw fromWire(error, response.status, response.headers);
    if (endpoint.stream) return { data: data ?? new Blob().stream(), response };
    return { data: parseAnswer(data as string | undefined, response), response };
  }

  async function tryUntil(
    { signal, endsAt }: Deadline,
    endpoint: Endpoint,
    call: Call,
  ): Promise<Answer<unknown>> {
    resolved ??= resolveConnection(client);
    const connection = resolved;
    const { options } = call;
    const body = call.body && (endpoint.body === 'form' ? formData(call.body) : JSON.stringify(call.body));
    const key = endpoint.keyed ? options.idempotencyKey || newIdempotencyKey() : undefined;
    const maxRetries = key || endpoint.method === 'GET' ? (options.maxRetries ?? client.maxRetries ?? 2) : 0;
    let refresh = client.auth?.kind === 'oauth' ? client.auth.refresh : undefined;
    for (let retries = 0; ; ) {
      const authorization = connection.token && `Bearer ${connection.token}`;
      const init = {
        baseUrl: connection.apiUrl,
        params: { path: call.path, query: call.query },
        headers: checkedHeaders({
          authorization,
          'idempotency-key': key,
          ...client.headers,
          ...options.headers,
        }),
        body,
        bodySerializer: () => body,
        parseAs: endpoint.stream ? 'stream' : 'text',
        signal,
      };
      try {
        return await tryOnce(endpoint, init, connection);
      } catch (error) {
        if (!(error instanceof KindgiApiError)) throw error;
        if (error.status === 401 && refresh) {
          connection.token = await refresh();
          refresh = undefined;
          continue;
        }
        const delay = retries < maxRetries ? retryDelayMs(error, retries++) : undefined;
        // The server's own error says more than the timeout that the wait would end in.
        if (delay === undefined || Date.now() + delay >= endsAt) throw error;
        await sleep(delay, signal);
      }
    }
  }

  return async (endpoint, call) => {
    const { signal, timeoutMs } = call.options;
    signal?.throwIfAborted();
    const usualMs = timeoutMs ?? client.timeoutMs ?? 30_000;
    const deadline = startDeadline(timeoutMs ?? usualMs + uploadAllowanceMs(call.body), signal);
    // A timeout given to the call itself holds until its download has been read.
    let outlivesAnswer = false;
    try {
      const { data, response } = await deadline.race(tryUntil(deadline, endpoint, call));
      if (!endpoint.stream) return { data, response };
      outlivesAnswer = timeoutMs !== undefined;
      const whole = outlivesAnswer ? deadline : undefined;
      return { data: guardDownload(data as ReadableStream, usualMs, whole, signal), response };
    } finally {
      if (!outlivesAnswer) deadline.release();
    }
  };
}
