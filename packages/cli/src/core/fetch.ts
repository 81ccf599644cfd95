import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { tell } from './output.ts';

export type Fetch = (request: Request) => Promise<Response>;

const STATUSES_WITH_NO_BODY = [204, 205, 304];

/** Node's own `fetch` compiles a WebAssembly parser on first use, which takes longer than all the rest of a command. */
export const plainFetch: Fetch = async (request) => {
  const { url, method, signal } = request;
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  const client = process.getBuiltinModule(
    url.startsWith('https:') ? 'node:https' : 'node:http',
  ) as typeof import('node:http');
  const outgoing = client.request(url, { method, signal, headers: Object.fromEntries(request.headers) });
  // A later error also ends the answer's body, and is reported from there.
  outgoing.on('error', () => {}).end(body);
  const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
  const status = incoming.statusCode ?? 0;
  const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [
    name,
    String(value),
  ]);
  if (!STATUSES_WITH_NO_BODY.includes(status))
    return new Response(Readable.toWeb(incoming) as ReadableStream, { status, headers });
  incoming.resume();
  return new Response(null, { status, headers });
};

/** The query is left out, since it can name a person. */
export const verboseFetch: Fetch = async (request) => {
  const { origin, pathname } = new URL(request.url);
  const started = performance.now();
  tell(`> ${request.method} ${origin}${pathname}`);
  const response = await plainFetch(request);
  const took = Math.round(performance.now() - started);
  tell(`< ${response.status} in ${took} ms ${response.headers.get('x-request-id') ?? ''}`);
  return response;
};
