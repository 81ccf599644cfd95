import type { KindgiClient } from '@kindgi/sdk';
import type { Clock, RunningServer, Settings } from '@kindgi/server';
import { readSettings, SettingError, startServer, unknownSettings } from '@kindgi/server';
import { clientFor } from './client.ts';
import { snapshot } from './snapshot.ts';

export interface TestServerOptions {
  /** The server's settings, by their `KINDGI_*` names. The process's own environment is not read. */
  settings?: Record<string, string | undefined>;
}

export interface TestServer {
  apiUrl: string;
  /** The first admin token. */
  token: string;
  /** A client with that token. */
  client: KindgiClient;
  /** Moves the server's clock on, and waits for the background work that falls due. */
  advanceClock(ms: number): Promise<void>;
  /** Puts the data back as it was at the start, and the clock back to the real time. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

const MAX_AHEAD_MS = 1000 * 365 * 24 * 60 * 60 * 1000;

// `reset` deletes every row, so it must never meet a database that someone keeps.
const FIXED = { KINDGI_DATA_DIR: 'memory:', KINDGI_DATABASE_URL: undefined, KINDGI_API_HOST: '127.0.0.1' };

function testSettings(given: Record<string, string | undefined>): Settings {
  const unknown = unknownSettings(given);
  for (const name of Object.keys(given)) {
    if (name in FIXED)
      throw new SettingError(`${name} can't be set: a test server is in memory, on 127.0.0.1.`);
    if (!name.startsWith('KINDGI_') || unknown.includes(name))
      throw new SettingError(`${name} is not a setting.`);
  }
  return readSettings({ ...given, ...FIXED, KINDGI_API_PORT: given.KINDGI_API_PORT || '0' });
}

/** A test server with its database, for the tests that look at rows. */
export async function startWithDatabase(
  { settings = {} }: TestServerOptions = {},
  clock: Clock = { now: () => new Date() },
): Promise<[TestServer, RunningServer['database']]> {
  let aheadMs = 0;
  const server = await startServer(testSettings(settings), {
    clock: { now: () => new Date(clock.now().getTime() + aheadMs) },
    logOutput: { write() {} },
  });
  const restore = await server.runDueJobs().then(() => snapshot(server.database));
  const { apiUrl, stop } = server;
  const token = server.adminToken as string;
  const testServer: TestServer = {
    apiUrl,
    token,
    client: clientFor(apiUrl, token),
    async advanceClock(ms) {
      if (!(Number.isFinite(ms) && ms >= 0 && aheadMs + ms <= MAX_AHEAD_MS))
        throw new RangeError(`advanceClock takes milliseconds, from 0 up to 1,000 years in all, not ${ms}.`);
      // A deadline that work under way is about to set must count from before the jump.
      await server.runDueJobs();
      aheadMs += ms;
      await server.runDueJobs();
    },
    async reset() {
      // Work under way would otherwise write into the fresh tables.
      await server.runDueJobs();
      aheadMs = 0;
      // So would the jobs that the step back makes due.
      await server.runDueJobs();
      await restore();
    },
    stop,
  };
  return [testServer, server.database];
}

/** Starts the real server in memory, on a free port. It prints nothing, and shares nothing with any other. */
export const startTestServer = async (options?: TestServerOptions): Promise<TestServer> =>
  (await startWithDatabase(options))[0];
