import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from './failure.ts';
import { readJsonFile } from './files.ts';

export const RC_FILE = '.kindgirc.json';

/** For a call whose work grows with the database. */
export const SLOW_CALL = { timeoutMs: 600_000 };

export interface Connection {
  apiUrl: string;
  token: string;
}

const sameUrl = (a: string, b: string): boolean => a.replace(/\/+$/, '') === b.replace(/\/+$/, '');

/** Reads a file only once those before it have not served. */
function* savedConnections(): Generator<Connection> {
  for (const file of [RC_FILE, join(homedir(), '.kindgi', 'config.json')]) {
    if (!existsSync(file)) continue;
    const { apiUrl, token } = (readJsonFile(file) ?? {}) as Partial<Connection>;
    if (typeof apiUrl !== 'string' || typeof token !== 'string')
      throw new UsageError(`${file} must hold "apiUrl" and "token".`);
    yield { apiUrl, token };
  }
}

/** A file's URL and token are a pair: neither is ever used with another token or URL. */
function complete({ apiUrl, token }: Partial<Connection>): Connection {
  if (apiUrl && token) return { apiUrl, token };
  for (const saved of savedConnections())
    if ((!apiUrl || sameUrl(apiUrl, saved.apiUrl)) && (!token || token === saved.token)) return saved;
  if (token) throw new UsageError('A token was given but no URL: pass --url or set KINDGI_API_URL.');
  if (apiUrl) throw new UsageError(`No token for ${apiUrl}: set KINDGI_API_TOKEN or pass --token.`);
  throw new UsageError(
    'No server found: run `kindgi dev` in this folder, or set KINDGI_API_URL and KINDGI_API_TOKEN.',
  );
}

export function findConnection(flags: { url?: string; token?: string }): Connection {
  const { apiUrl, token } = complete({
    apiUrl: (flags.url ?? process.env.KINDGI_API_URL)?.trim(),
    token: (flags.token ?? process.env.KINDGI_API_TOKEN)?.trim(),
  });
  // Neither value is echoed, since either may hold a secret.
  if (!/^https?:\/\/[^\s@?#]+$/i.test(apiUrl) || !URL.canParse(apiUrl))
    throw new UsageError('The URL must start with http:// or https://, and hold no password or query.');
  if (!/^[!-~]+$/.test(token)) throw new UsageError('The token must be ASCII characters with no spaces.');
  return { apiUrl, token };
}
