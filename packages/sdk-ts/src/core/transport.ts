import createFetchClient from 'openapi-fetch';
import type { Answer, Call, Endpoint, Send } from './call.ts';
import { fromWire, KindgiApiError } from './errors.ts';
import { retryDelayMs, sleep } from './retry.ts';
import { type ClientOptions, type Connection, resolveConnection } from './settings.ts';

// The generated resources carry the types, so the transport takes any path.
type Request = (
  method: string,
  path: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

function formData(fields: object): FormData {
  const form = new FormData();
  // Files go last, so that a server that streams them has seen the other fields.
  const entries = Object.entries(fields).sort(([, a], [, b]) => +(a instanceof Blob) - +(b instanceof Blob));
  for (const [name, value] of entries) {
    if (value === undefined) continue;
    form.append(name, value instanceof Blob || typeof value === 'string' ? value : JSON.stringify(value));
  }
  return form;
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
      const reason = cause?.cause?.code ?? cause?.message;
      throw new KindgiApiError({ code: 'network', message: `No answer from ${apiUrl}: ${reason}`, cause });
    });
    if (!response.ok) throw fromWire(error, response.status, response.headers);
    if (endpoint.stream) return { data: data ?? new Blob().stream(), response };
    return { data: parseAnswer(data as string | undefined, response), response };
  }

  async function tryUntilDeadline(
    endpoint: Endpoint,
    call: Call,
    signal: AbortSignal,
    deadline: number,
  ): Promise<Answer<unknown>> {
    resolved ??= resolveConnection(client);
    const connection = resolved;
    const { options } = call;
    const body = call.body && (endpoint.body === 'form' ? formData(call.body) : JSON.stringify(call.body));
    const key = endpoint.keyed ? (options.idempotencyKey ?? crypto.randomUUID()) : undefined;
    const maxRetries = key || endpoint.method === 'GET' ? (options.maxRetries ?? client.maxRetries ?? 2) : 0;
    let refresh = client.auth?.kind === 'oauth' ? client.auth.refresh : undefined;
    for (let retries = 0; ; ) {
      const init = {
        baseUrl: connection.apiUrl,
        params: { path: call.path, query: call.query },
        headers: {
          ...(connection.token && { authorization: `Bearer ${connection.token}` }),
          'idempotency-key': key,
          ...client.headers,
          ...options.headers,
        },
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
        if (delay === undefined || Date.now() + delay >= deadline) throw error;
        await sleep(delay, signal);
      }
    }
  }

  return async (endpoint, call) => {
    const { signal, timeoutMs = client.timeoutMs ?? 30_000 } = call.options;
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = (): void => controller.abort(signal?.reason);
    const timer = setTimeout(
      () =>
        controller.abort(
          new KindgiApiError({ code: 'network', message: `No answer in ${timeoutMs} ms.`, timeoutMs }),
        ),
      Math.min(timeoutMs, 2 ** 31 - 1),
    );
    signal?.addEventListener('abort', abort);
    const release = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    };
    try {
      const answer = await tryUntilDeadline(endpoint, call, controller.signal, Date.now() + timeoutMs);
      if (!endpoint.stream) {
        release();
        return answer;
      }
      // The deadline holds until the caller has read the stream, or given it up.
      const { readable, writable } = new TransformStream();
      (answer.data as ReadableStream).pipeTo(writable).then(release, release);
      return { data: readable, response: answer.response };
    } catch (error) {
      release();
      throw controller.signal.aborted ? controller.signal.reason : error;
    }
  };
}
