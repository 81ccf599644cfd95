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

/** The server that `kindgi dev` started. Only Node's build can look for it. */
export interface DevServer {
  /** Gives nothing if `apiUrl` is another server's. */
  find(apiUrl?: string): Connection | undefined;
  /** A token left in the environment outlives the development server that it was for. */
  warnIfStale(connection: Connection): void;
}

function checkUrl(apiUrl: string): string {
  const url = URL.canParse(apiUrl, globalThis.location?.href) && new URL(apiUrl, globalThis.location?.href);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, '');
  throw new Error(
    '`apiUrl` or KINDGI_API_URL must start with http:// or https://, and have no password, query or fragment.',
  );
}

/** A discovered token goes only to its own URL, and a given token never to a discovered URL. */
export function resolveConnection(
  { apiUrl: givenUrl, auth }: ClientOptions,
  devServer?: DevServer,
): Connection {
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
    devServer?.warnIfStale(connection);
    return connection;
  }
  const dev = devServer?.find(apiUrl);
  if (dev) return { apiUrl: checkUrl(dev.apiUrl), token: dev.token };
  throw new Error(
    apiUrl
      ? `No token for ${apiUrl}: pass \`auth\` or set KINDGI_API_TOKEN.`
      : 'No server found: set KINDGI_API_URL and KINDGI_API_TOKEN, or start `kindgi dev`.',
  );
}
