import { once } from 'node:events';
import { startTestServer } from '@kindgi/mock-server';
import { createClient } from '@kindgi/sdk';
import { afterAll, beforeEach, onTestFinished } from 'vitest';
import { createClient as createFetchClient } from '../src/client.ts';

export const wires = [
  ['node:http', createClient],
  ['fetch', createFetchClient],
];

export async function useServer(options) {
  const server = await startTestServer(options);
  beforeEach(server.reset);
  afterAll(server.stop);
  const connect = (more) =>
    createClient({ apiUrl: server.apiUrl, auth: { kind: 'apiToken', token: server.token }, ...more });
  return { ...server, connect };
}

/** A client whose requests go to a function, and never to the network. */
export function answeredBy(answer, options) {
  const requests = [];
  const kindgi = createClient({
    apiUrl: 'http://127.0.0.1',
    auth: { kind: 'apiToken', token: 'kgi_bt_test' },
    async fetch(request) {
      const value = await answer(request, requests.push(request));
      return value instanceof Response ? value : Response.json(value);
    },
    ...options,
  });
  return { kindgi, requests };
}

/** Serves on loopback until the test ends, and gives the URL. */
export async function listen(server, host = '127.0.0.1', scheme = 'http') {
  await once(server.listen(0, host.replace(/[[\]]/g, '')), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `${scheme}://${host}:${server.address().port}`;
}

export const aborted = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve));
