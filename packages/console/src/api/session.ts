// The page's half of a session. The other half is an HttpOnly cookie, and neither works alone.
import { fromWire, KindgiApiError } from '@kindgi/sdk';
import { useSyncExternalStore } from 'react';

const STORED_AS = 'kindgi-session';

/** Why the last session ended, when its owner did not end it. */
let ending: unknown;

export const pageToken = (): string | null => localStorage.getItem(STORED_AS);

function setPageToken(token: string | null, why?: unknown): void {
  ending = why;
  if (token) localStorage.setItem(STORED_AS, token);
  else localStorage.removeItem(STORED_AS);
  // Other tabs get this event from the browser.
  dispatchEvent(new StorageEvent('storage', { key: STORED_AS }));
}

export const endSession = (why?: unknown): void => setPageToken(null, why);

export function onSessionChange(onChange: () => void): () => void {
  const listener = ({ key }: StorageEvent): unknown => (key ?? STORED_AS) === STORED_AS && onChange();
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export const useSession = (): { token: string | null; ending: unknown } => ({
  token: useSyncExternalStore(onSessionChange, pageToken),
  ending: useSyncExternalStore(onSessionChange, () => ending),
});

async function callSession(method: string, headers: Record<string, string>): Promise<Response> {
  const response = await fetch('session', { method, headers }).catch((cause) => {
    throw new KindgiApiError({ code: 'network', message: 'No answer', cause });
  });
  if (response.ok) return response;
  throw fromWire(await response.json().catch(() => undefined), response.status, response.headers);
}

async function signIn(credential: Record<string, string>): Promise<void> {
  setPageToken((await (await callSession('POST', credential)).json()).pageToken);
}

export async function signInWithKey(key: string): Promise<void> {
  if (!/^[!-~]+$/.test(key)) throw new Error('That is not an API key: a key has no spaces or accents.');
  await signIn({ authorization: `Bearer ${key}` });
}

/** Uses the link that `kindgi dev` printed, if this page was opened by one, and takes it out of the history. */
export async function followSignInLink(): Promise<void> {
  const secret = location.hash.match(/^#sign-in=([\w-]+)/)?.[1];
  if (!secret) return;
  location.replace('#/');
  await signIn({ 'x-kindgi-link': secret }).catch((error) => pageToken() ?? endSession(error));
}

/** Without the page's half the cookie is of no use, so this signs out even when the server can't be reached. */
export async function signOut(): Promise<void> {
  await callSession('DELETE', { 'x-kindgi-session': pageToken() ?? '' }).catch(() => {});
  endSession();
}
