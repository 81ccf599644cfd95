import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type ErasureId, KindgiApiError, type KindgiClient } from '@kindgi/sdk';
import { accountPage, ERROR_PAGE, HELD_PAGE } from './page.ts';

/** The id of the signed-in user, which is also the `participantId` that the app gives Kindgi. */
export type SignIn = (request: IncomingMessage) => string | undefined;

interface Answer {
  status: number;
  html?: string;
  headers?: Record<string, string>;
}

export function createApp(kindgi: KindgiClient, signIn: SignIn): Server {
  const { erasures } = kindgi.memory;
  // Stands in for a column of your users table.
  const erasureIds = new Map<string, ErasureId>();

  async function showAccount(userId: string): Promise<Answer> {
    const erasureId = erasureIds.get(userId);
    const erasure = erasureId && (await erasures.get(erasureId, { waitSeconds: 2 }));
    return { status: 200, html: accountPage(erasure) };
  }

  async function deleteAccount(userId: string): Promise<Answer> {
    const started = erasureIds.get(userId);
    try {
      if (started) await erasures.resume(started);
      else
        erasureIds.set(userId, (await erasures.create({ subject: { kind: 'participant', id: userId } })).id);
    } catch (error) {
      if (error instanceof KindgiApiError && error.error.serverCode === 'legal-hold')
        return { status: 409, html: HELD_PAGE };
      throw error;
    }
    return { status: 303, headers: { location: '/' } };
  }

  async function route(request: IncomingMessage): Promise<Answer> {
    const userId = signIn(request);
    if (!userId) return { status: 401 };
    if (request.method === 'GET' && request.url === '/') return showAccount(userId);
    if (request.method !== 'POST' || request.url !== '/delete') return { status: 404 };
    // Another site's form must not be able to press the button.
    if (request.headers['sec-fetch-site'] !== 'same-origin') return { status: 403 };
    return deleteAccount(userId);
  }

  return createServer(async (request, response) => {
    const { status, html, headers } = await route(request).catch((error): Answer => {
      console.error(error);
      return { status: 500, html: ERROR_PAGE };
    });
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html);
  });
}
