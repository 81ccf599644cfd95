import type { IncomingMessage } from 'node:http';
import { fetchWire, isSuccess, type Wire, type WireAnswer } from '../core/wire.ts';

// Unlike a Buffer's `toString`, it drops a byte-order mark, as `fetch` does.
const decoder = new TextDecoder();

function answerOf(incoming: IncomingMessage, url: string, body: unknown): WireAnswer {
  const { statusCode: status = 0, statusMessage: statusText } = incoming;
  const headers = (): Headers =>
    new Headers(
      Object.entries(incoming.headersDistinct).flatMap(([name, values = []]) =>
        values.map((value): [string, string] => [name, value]),
      ),
    );
  const response = (): Response =>
    Object.defineProperty(new Response(null, { status, statusText, headers: headers() }), 'url', {
      value: url,
    });
  return { status, body, headers, response };
}

/** `Readable.toWeb` counts its buffer in chunks on Node 20, and would run a gigabyte ahead of a slow reader. */
function streamOf(incoming: IncomingMessage): ReadableStream<Uint8Array> {
  const chunks = incoming[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(new Uint8Array(value));
    },
    cancel: () => void incoming.destroy(),
  });
}

/** Sends through the global agents of `node:http` and `node:https`, for a fraction of the CPU that `fetch` takes. */
export const nodeWire: Wire = (request, deadline) => {
  const { method, url, body, stream } = request;
  // Only `fetch` can encode a form.
  if (typeof body === 'object') return fetchWire()(request, deadline);
  return new Promise((resolve, reject) => {
    // Not imported, so that a program that speaks plain HTTP does not wait for TLS to load.
    const http = url.startsWith('https:')
      ? process.getBuiltinModule('node:https')
      : process.getBuiltinModule('node:http');
    // Given text, Node would write the headers in UTF-8 too.
    const bytes = body === undefined ? undefined : Buffer.from(body);
    // Firewalls refuse a request with no user agent. This one is what `fetch` sends.
    const headers: Record<string, string> = { 'user-agent': 'node', ...request.headers };
    if (bytes) {
      headers['content-type'] ??= 'application/json';
      headers['content-length'] = String(bytes.length);
    }
    const outgoing = http.request(url, { method, headers }, (incoming) => {
      incoming.on('error', reject);
      if (stream && isSuccess(incoming.statusCode ?? 0))
        return resolve(answerOf(incoming, url, streamOf(incoming)));
      const chunks: Buffer[] = [];
      incoming.on('data', (chunk) => chunks.push(chunk));
      incoming.on('end', () => resolve(answerOf(incoming, url, decoder.decode(Buffer.concat(chunks)))));
    });
    deadline.over.catch(() => outgoing.destroy());
    outgoing.on('error', reject).end(bytes);
  });
};
