import { subscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { createClient, type KindgiClient } from '@kindgi/sdk';
import type { Connection } from './connection.ts';
import { tell } from './output.ts';

export const clientFor = ({ apiUrl, token }: Connection): KindgiClient =>
  createClient({ apiUrl, auth: { kind: 'apiToken', token } });

/** Watches `node:http`, so that a verbose command sends just what a quiet one does. */
export function showRequests(): void {
  subscribe('http.client.request.start', (message) => {
    const { request } = message as { request: ClientRequest };
    const started = performance.now();
    // The query is left out, since it can name a person.
    const [path] = request.path.split('?');
    tell(`> ${request.method} ${request.protocol}//${request.getHeader('host')}${path}`);
    request.once('response', ({ statusCode, headers }: IncomingMessage) => {
      const took = Math.round(performance.now() - started);
      tell(`< ${statusCode} in ${took} ms ${headers['x-request-id'] ?? ''}`);
    });
  });
}
