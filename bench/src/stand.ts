import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type KindgiClient } from '@kindgi/sdk';
import type { Database } from '../../packages/server/src/db/database.ts';
import { openDatabase } from '../../packages/server/src/db/open.ts';
import { readSettings, startServer } from '../../packages/server/src/index.ts';
import { startCluster } from '../../packages/server/testing/postgres-cluster.ts';
import { spawnServer } from '../../packages/server/testing/process.ts';

/** A running server, and a way into its database. */
export interface Stand {
  kindgi: KindgiClient;
  apiUrl: string;
  token: string;
  tenantId: string;
  db: Database;
  /** Absent on the embedded database, where there are no peers to compare with. */
  postgres?: {
    /** Makes an empty database on the same cluster, and gives its URL. */
    newDatabase(name: string): Promise<string>;
    /** Starts a new server process in place of the old, and gives its id. */
    restartServer(): Promise<number>;
  };
  stop(): Promise<void>;
}

const token = `kgi_bt_${randomBytes(16).toString('hex')}`;

async function connect(apiUrl: string): Promise<Pick<Stand, 'kindgi' | 'apiUrl' | 'token' | 'tenantId'>> {
  const kindgi = createClient({ apiUrl, auth: { kind: 'apiToken', token }, timeoutMs: 600_000 });
  return { kindgi, apiUrl, token, tenantId: (await kindgi.identity.whoami()).tenantId };
}

/** The built server in its own process, with its ledger on, over a durable PostgreSQL. */
export async function postgresStand(): Promise<Stand> {
  // Autovacuum and checkpoints would land in some samples and not in others, so settle() runs them between samples.
  const cluster = await startCluster([
    'shared_buffers=2GB',
    'max_wal_size=8GB',
    'checkpoint_timeout=1h',
    'autovacuum=off',
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-bench-'));
  const environment = {
    KINDGI_API_PORT: '0',
    KINDGI_API_TOKEN: token,
    KINDGI_DATABASE_URL: `${cluster.baseUrl}postgres`,
    KINDGI_ERASURE_LEDGER_KEY: randomBytes(32).toString('base64'),
    KINDGI_ERASURE_LEDGER_EXPORT: `local:${folder}`,
    KINDGI_EXPORT_SIGNING_KEY: btoa(
      generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }) as string,
    ),
    KINDGI_COMPLIANCE_CLASSIFIER: 'shipped',
  };
  let server = await spawnServer(environment);
  environment.KINDGI_API_PORT = new URL(server.apiUrl).port;
  const db = await openDatabase(readSettings({ ...environment, KINDGI_DATABASE_POOL_SIZE: '16' }));
  return {
    ...(await connect(server.apiUrl)),
    db,
    postgres: {
      newDatabase: (name) => db.script(`create database ${name}`).then(() => cluster.baseUrl + name),
      async restartServer() {
        await server.kill();
        server = await spawnServer(environment);
        return server.child.pid as number;
      },
    },
    async stop() {
      await server.kill();
      await db.close();
      cluster.remove();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The server on its default settings. It runs in this process, since only its own can open the database. */
export async function embeddedStand(): Promise<Stand> {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-bench-'));
  const settings = {
    KINDGI_API_PORT: '0',
    KINDGI_API_TOKEN: token,
    KINDGI_DATA_DIR: folder,
    KINDGI_COMPLIANCE_CLASSIFIER: 'shipped',
  };
  const server = await startServer(readSettings({ ...settings, KINDGI_LOG_LEVEL: 'error' }));
  return {
    ...(await connect(server.apiUrl)),
    db: server.database,
    stop: () => server.stop().then(() => rmSync(folder, { recursive: true })),
  };
}

/** Brings a database to rest after a load, as autovacuum and the checkpointer would in time. */
export async function settle(db: Database): Promise<void> {
  await db.script('vacuum analyze');
  await db.script('checkpoint');
}
