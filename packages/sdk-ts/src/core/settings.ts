export type Auth =
  | { kind: 'apiToken'; token: string }
  | {
      kind: 'oauth';
      accessToken: string;
      /** Called once after a 401. */
      refresh?: () => Promise<string>;
    };

export interface ClientOptions {
  /** Else `KINDGI_API_URL`, else the running `kindgi dev`. A path prefix is kept. */
  apiUrl?: string;
  /** Else `KINDGI_API_TOKEN`, else the running `kindgi dev`. */
  auth?: Auth;
  /** Sends every request, if given. Else Node uses `node:http`, and other runtimes their global `fetch`. */
  fetch?: (request: Request) => Promise<Response>;
  /**
   * One deadline for a whole call: every try, and the answer's body. 30 seconds unless given. An upload gets
   * a second more for each 100 kB, and a download may take any time while its bytes keep coming.
   */
  timeoutMs?: number;
  /** Tries after the first. 2 unless given. */
  maxRetries?: number;
  headers?: Record<string, string>;
}

export interface Connection {
  apiUrl: string;
  token: string;
}

const RC_FILE = '.kindgirc.json';
const warned = new Set<string>();

function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`kindgi: ${message}`);
  warned.add(message);
}

const sameUrl = (a: string, b: string): boolean => a.replace(/\/+$/, '') === b.replace(/\/+$/, '');

/** The closest file that `kindgi dev` wrote. Node's modules are looked up here so that bundlers see no import. */
function findDevServer(): (Connection & { file: string }) | undefined {
  const node = globalThis.process;
  if (!node?.getBuiltinModule || [node.env.NODE_ENV, node.env.KINDGI_ENV].includes('production')) return;
  const fs = node.getBuiltinModule('node:fs');
  const path = node.getBuiltinModule('node:path');
  for (let folder = node.cwd(); ; folder = path.dirname(folder)) {
    const file = path.join(folder, RC_FILE);
    if (fs.existsSync(file)) {
      try {
        const { apiUrl, token } = JSON.parse(new TextDecoder().decode(fs.readFileSync(file)));
        if (typeof apiUrl !== 'string' || typeof token !== 'string') throw new Error('a field is missing');
        return { apiUrl, token, file };
      } catch (cause) {
        throw new Error(`${file} must be UTF-8 JSON with "apiUrl" and "token".`, { cause });
      }
    }
    if (folder === path.dirname(folder)) return;
  }
}

function checkUrl(apiUrl: string): string {
  const url = URL.canParse(apiUrl, globalThis.location?.href) && new URL(apiUrl, globalThis.location?.href);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, '');
  throw new Error(
    '`apiUrl` or KINDGI_API_URL must start with http:// or https://, and have no password, query or fragment.',
  );
}

/** A token left in the environment outlives the development server that it was for. */
function warnIfStale({ apiUrl, token }: Connection): void {
  try {
    const dev = findDevServer();
    if (dev && sameUrl(apiUrl, dev.apiUrl) && token !== dev.token) {
      warnOnce(`the token in use for ${apiUrl} differs from the one in ${dev.file}`);
    }
  } catch {
    // The file is not needed here, so its faults don't matter.
  }
}

/** A discovered token goes only to its own URL, and a given token never to a discovered URL. */
export function resolveConnection({ apiUrl: givenUrl, auth }: ClientOptions): Connection {
  const env = globalThis.process?.env ?? {};
  const apiUrl = givenUrl ?? (env.KINDGI_API_URL || undefined);
  const token = auth
    ? auth.kind === 'oauth'
      ? auth.accessToken
      : auth.token
    : env.KINDGI_API_TOKEN || undefined;
  if (token !== undefined) {
    if (!apiUrl) throw new Error('A token was given but no URL: pass `apiUrl` or set KINDGI_API_URL.');
    const connection = { apiUrl: checkUrl(apiUrl), token: token.trim() };
    warnIfStale(connection);
    return connection;
  }
  const dev = findDevServer();
  if (dev && (!apiUrl || sameUrl(apiUrl, dev.apiUrl))) {
    warnOnce(`using the development server at ${dev.apiUrl}, from ${dev.file}`);
    return { apiUrl: checkUrl(dev.apiUrl), token: dev.token };
  }
  throw new Error(
    apiUrl
      ? `No token for ${apiUrl}: pass \`auth\` or set KINDGI_API_TOKEN.`
      : 'No server found: set KINDGI_API_URL and KINDGI_API_TOKEN, or start `kindgi dev`.',
  );
}
