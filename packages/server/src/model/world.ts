// A real server on a database of its own, with two tenants and a model of each.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import type { KindgiClient } from '@kindgi/sdk';
import { dump } from '../../testing/dump.ts';
import { clientFor, newDatabase, onPostgres } from '../../testing/harness.ts';
import { type RunningServer, readSettings, startServer } from '../index.ts';
import { emptyModel, type Model, type Name } from './records.ts';

export interface Tenant {
  id: string;
  kindgi: KindgiClient;
  model: Model;
  backedUp: Model;
  erasedSinceBackup: Name[];
}

export interface World {
  server: RunningServer;
  tenants: Tenant[];
  /** The server's clock, which moves only when a step moves it. */
  now: number;
  /** Whether the server replays its ledger by itself after a restore. */
  ledgerFolder: boolean;
  newWord(): string;
  /** Every row of the database, and the planted words in them. */
  stored(): Promise<{ rows: string[]; words: Set<string> }>;
  /** Does `work` on a passive server, and then starts an active one. */
  withoutWorker<T>(work: () => Promise<T>): Promise<T>;
  backUp(): Promise<void>;
  /** Puts the last backup in the database's place. Absent until there is one. */
  restore?(): Promise<void>;
  close(): Promise<void>;
}

export const WORD = /zq\d+w/g;

const withBytesAsText = (row: string): string =>
  row.replace(/\\x([0-9a-f]+)/g, (_, hex) => Buffer.from(hex, 'hex').toString());

export async function openWorld(ledgerFolder: boolean): Promise<World> {
  const environment = await newDatabase();
  const url = new URL(environment.KINDGI_DATABASE_URL as string);
  const live = url.pathname.slice(1);
  const backup = `backup_${randomBytes(8).toString('hex')}`;
  const administer = (statement: string): Promise<void> =>
    onPostgres(new URL('postgres', url).href, statement);
  const drop = (name: string): Promise<void> => administer(`drop database if exists ${name}`);
  if (ledgerFolder) environment.KINDGI_ERASURE_LEDGER_EXPORT = `local:${environment.KINDGI_DATA_DIR}`;

  async function start(passive = false): Promise<void> {
    const settings = readSettings({
      ...environment,
      KINDGI_LOG_LEVEL: 'error',
      KINDGI_PASSIVE: String(passive),
    });
    world.server = await startServer(settings, { clock: { now: () => new Date(world.now) } });
    environment.KINDGI_API_PORT = new URL(world.server.apiUrl).port;
  }

  async function copy(from: string, to: string): Promise<void> {
    await world.server.stop();
    await drop(to);
    await administer(`create database ${to} template ${from}`);
    await start();
  }

  let words = 0;
  const world = {
    tenants: [] as Tenant[],
    now: Date.now(),
    ledgerFolder,
    newWord: () => `zq${++words}w`,
    async stored() {
      const rows = (await dump(world.server.database)).map(withBytesAsText);
      return { rows, words: new Set(rows.flatMap((row) => row.match(WORD) ?? [])) };
    },
    async withoutWorker<T>(work: () => Promise<T>) {
      await world.server.stop();
      await start(true);
      const result = await work();
      await world.server.stop();
      await start();
      await world.server.runDueJobs();
      return result;
    },
    async backUp() {
      await copy(live, backup);
      world.restore = () => copy(backup, live);
    },
    async close() {
      await world.server.stop();
      await Promise.all([live, backup].map(drop));
      rmSync(environment.KINDGI_DATA_DIR, { recursive: true });
    },
  } as World;

  await start();
  const { apiUrl, adminToken = '' } = world.server;
  for (const name of ['first', 'second']) {
    const { tenantId, token = '' } = await clientFor(apiUrl, adminToken).tenants.create({ name });
    const kindgi = clientFor(apiUrl, token);
    world.tenants.push({
      id: tenantId,
      kindgi,
      model: emptyModel(),
      backedUp: emptyModel(),
      erasedSinceBackup: [],
    });
  }
  return world;
}
