import { createClient, type KindgiClient } from '@kindgi/sdk';
import { endSession, pageToken } from './session.ts';

export const kindgi: KindgiClient = createClient({
  apiUrl: new URL('..', location.href).href,
  auth: { kind: 'apiToken', token: '' },
  async fetch(request) {
    const token = pageToken();
    request.headers.set('x-kindgi-session', token ?? '');
    const response = await fetch(request);
    if (response.status === 401 && token && token === pageToken())
      endSession(new Error('You have been signed out: the sign-in expired, or its key no longer works.'));
    return response;
  },
});

/** For a call that reads a whole ledger or trail. */
export const PATIENTLY = { timeoutMs: 600_000 };

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
