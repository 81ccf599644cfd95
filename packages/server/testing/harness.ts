import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type KindgiClient } from '@kindgi/sdk';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, inject } from 'vitest';
import { type RunningServer, readSettings, startServer } from '../src/index.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
    embeddedTemplate?: string;
  }
}

export type Environment = Record<string, string | undefined>;

export async function onPostgres(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings of an empty database, of the kind that this run of the suite is for. */
export async function newDatabase(): Promise<Environment & { KINDGI_DATA_DIR: string }> {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-test-'));
  const common = {
    KINDGI_DATA_DIR: folder,
    KINDGI_API_PORT: '0',
    KINDGI_API_TOKEN: `kgi_bt_${randomBytes(16).toString('hex')}`,
  };
  const baseUrl = inject('postgresUrl');
  if (!baseUrl) {
    cpSync(inject('embeddedTemplate') as string, folder, { recursive: true });
    return common;
  }
  const name = `test_${randomBytes(8).toString('hex')}`;
  await onPostgres(`${baseUrl}postgres`, `create database ${name}`);
  return {
    ...common,
    KINDGI_DATABASE_URL: baseUrl + name,
    KINDGI_ERASURE_LEDGER_KEY: randomBytes(32).toString('base64'),
  };
}

export const clientFor = (apiUrl: string, token: string): KindgiClient =>
  createClient({ apiUrl, auth: { kind: 'apiToken', token }, maxRetries: 0 });

export interface Tenant {
  tenantId: string;
  token: string;
  /** With an admin key. */
  kindgi: KindgiClient;
}

export interface TestServer extends Tenant {
  server: RunningServer;
  environment: Environment;
  /** Every line logged, at every level. */
  logs: string[];
  newTenant(): Promise<Tenant>;
  /** A client with a member key of the current tenant. */
  member(): Promise<KindgiClient>;
  /** Moves the clock on, and does the background work that falls due. */
  advance(ms: number): Promise<void>;
  /** Starts again on the same database and port, with these settings changed. */
  restart(changes?: Environment): Promise<void>;
  /** A request as written, with the current tenant's admin key. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

/** One server for the file, and a new tenant for each test. */
export function useServer(settings: Environment = {}): TestServer {
  let offsetMs = 0;
  const clock = { now: () => new Date(Date.now() + offsetMs) };
  const start = async (): Promise<void> => {
    t.server = await startServer(readSettings(t.environment), {
      clock,
      logOutput: { write: (line) => void t.logs.push(line) },
    });
    t.environment.KINDGI_API_PORT = new URL(t.server.apiUrl).port;
  };
  const t = {
    logs: [] as string[],
    async newTenant() {
      const owner = clientFor(t.server.apiUrl, t.server.adminToken as string);
      const { tenantId, token = '' } = await owner.tenants.create({ name: 'test' });
      return { tenantId, token, kindgi: clientFor(t.server.apiUrl, token) };
    },
    member: async () => clientFor(t.server.apiUrl, (await t.kindgi.tokens.mint()).token as string),
    async advance(ms) {
      offsetMs += ms;
      await t.server.runDueJobs();
    },
    async restart(changes = {}) {
      await t.server.stop();
      Object.assign(t.environment, changes);
      await start();
    },
    fetch: (path, init) =>
      fetch(t.server.apiUrl + path, {
        ...init,
        headers: { authorization: `Bearer ${t.token}`, ...init?.headers },
      }),
  } as TestServer;

  beforeAll(async () => {
    t.environment = {
      ...(await newDatabase()),
      KINDGI_LOG_LEVEL: 'trace',
      KINDGI_LOG_FORMAT: 'json',
      ...settings,
    };
    await start();
  });
  beforeEach(async ({ onTestFailed }) => {
    onTestFailed(() =>
      console.error(
        t.logs
          .filter((line) => line.includes('"level":"error"'))
          .slice(-5)
          .join(''),
      ),
    );
    Object.assign(t, await t.newTenant());
  });
  afterAll(async () => {
    await t.server?.stop();
    rmSync(t.environment.KINDGI_DATA_DIR as string, { recursive: true, force: true });
  });
  return t;
}
