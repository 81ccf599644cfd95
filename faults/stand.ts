// The throwaway servers of a fault run, all on loopback.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openDatabase } from '../packages/server/src/db/open.ts';
import { type Environment, readSettings } from '../packages/server/src/settings/index.ts';
import { dump } from '../packages/server/testing/dump.ts';
import { type Cluster, startCluster } from '../packages/server/testing/postgres-cluster.ts';
import { type ServerProcess, spawnServer } from '../packages/server/testing/process.ts';
import { startPgBouncer } from './pgbouncer.ts';

export const DATABASES = ['postgres', 'pgbouncer', 'embedded'] as const;

export interface Postgres {
  start(): void;
  /** `immediate` is a crash. */
  stop(mode: 'fast' | 'immediate'): Promise<void>;
}

/** By a signal, since waiting for pg_ctl would hold up the load, and then no transaction would be cut short. */
async function stopUnderLoad({ dataDir }: Cluster, mode: 'fast' | 'immediate'): Promise<void> {
  const pidFile = join(dataDir, 'postmaster.pid');
  process.kill(Number.parseInt(readFileSync(pidFile, 'utf8'), 10), mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
  while (existsSync(pidFile)) await setTimeout(20);
}

export interface Stand {
  token: string;
  replicas: ServerProcess[];
  /** Absent with the embedded database. */
  postgres?: Postgres;
  /** kill -9, and another in its place. */
  replace(index: number): Promise<void>;
  /** Kills every replica, and reads what is left in the database. */
  lastDump(): Promise<string[]>;
}

export async function withStand<T>(
  kind: (typeof DATABASES)[number],
  use: (stand: Stand) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-faults-'));
  const token = `kgi_bt_${randomBytes(16).toString('hex')}`;
  const environment: Environment = { KINDGI_DATA_DIR: folder, KINDGI_API_PORT: '0', KINDGI_API_TOKEN: token };
  const replicas: ServerProcess[] = [];
  const killAll = (): Promise<unknown> => Promise.all(replicas.map((replica) => replica.kill()));
  const closers: (() => unknown)[] = [() => rmSync(folder, { recursive: true })];
  try {
    const cluster = kind === 'embedded' ? undefined : await startCluster();
    if (cluster) {
      closers.push(cluster.remove);
      environment.KINDGI_DATABASE_URL = `${cluster.baseUrl}postgres`;
      environment.KINDGI_ERASURE_LEDGER_KEY = randomBytes(32).toString('base64');
      environment.KINDGI_ERASURE_LEDGER_EXPORT = `local:${folder}`;
    }
    if (kind === 'pgbouncer') {
      const pooler = await startPgBouncer(environment.KINDGI_DATABASE_URL as string);
      closers.push(pooler.stop);
      environment.KINDGI_DATABASE_URL = pooler.url;
      environment.KINDGI_DATABASE_PREPARED_STATEMENTS = 'off';
    }
    closers.push(killAll);
    while (replicas.length < (cluster ? 2 : 1)) replicas.push(await spawnServer(environment));

    return await use({
      token,
      replicas,
      postgres: cluster && { start: cluster.start, stop: (mode) => stopUnderLoad(cluster, mode) },
      async replace(index) {
        await replicas[index]?.kill();
        replicas[index] = await spawnServer(environment);
      },
      async lastDump() {
        await killAll();
        const database = await openDatabase(readSettings(environment));
        return dump(database).finally(database.close);
      },
    });
  } finally {
    for (const close of closers.toReversed()) await close();
  }
}
