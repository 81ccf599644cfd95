import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { type ClientOptions, createClient, type KindgiClient } from '@kindgi/sdk';
import type { Connection } from './connection.ts';
import { Headers, type Request } from './fetch-classes.ts';
import { tell } from './output.ts';

/** As much of a `Response` as the SDK's transport reads. */
type Answer = Pick<Response, 'ok' | 'status' | 'body' | 'text'> & { headers: Headers };

async function plainFetch({ url, init: { method, headers, body, signal } }: Request): Promise<Answer> {
  const client = process.getBuiltinModule(
    url.startsWith('https:') ? 'node:https' : 'node:http',
  ) as typeof import('node:http');
  const outgoing = client.request(url, { method, signal, headers: Object.fromEntries(headers) });
  // A later error also ends the answer's body, and is reported from there.
  outgoing.on('error', () => {}).end(body);
  const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
  const status = incoming.statusCode ?? 0;
  // Nobody reads an empty answer, and its socket would keep the process alive.
  if (status === 204 || incoming.headers['content-length'] === '0') incoming.resume();
  return {
    status,
    ok: status >= 200 && status < 300,
    headers: new Headers(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)])),
    text: async () => (await incoming.setEncoding('utf8').toArray()).join(''),
    get body() {
      return Readable.toWeb(incoming) as Answer['body'];
    },
  };
}

/** The query is left out, since it can name a person. */
async function verboseFetch(request: Request): Promise<Answer> {
  const { origin, pathname } = new URL(request.url);
  const started = performance.now();
  tell(`> ${request.init.method} ${origin}${pathname}`);
  const response = await plainFetch(request);
  const took = Math.round(performance.now() - started);
  tell(`< ${response.status} in ${took} ms ${response.headers.get('x-request-id') ?? ''}`);
  return response;
}

/** Every client in the CLI comes from here, since Node's own `fetch` does not take the bundle's `Request`. */
export const clientFor = ({ apiUrl, token }: Connection, verbose = false): KindgiClient =>
  createClient({
    apiUrl,
    auth: { kind: 'apiToken', token },
    fetch: (verbose ? verboseFetch : plainFetch) as unknown as ClientOptions['fetch'],
  });
