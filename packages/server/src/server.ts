import { setMaxListeners } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type DestinationStream, destination } from 'pino';
import { ensureOwner } from './access/owner.ts';
import { type Clock, systemClock } from './clock.ts';
import type { Database } from './db/database.ts';
import { migrate } from './db/migrate.ts';
import { openDatabase } from './db/open.ts';
import { loadLedgerKey } from './erasure/ledger-key.ts';
import { createErasureWorker } from './erasure/worker.ts';
import { handlers, lifecycles } from './features.ts';
import { createApp } from './http/app.ts';
import { startJobs } from './jobs.ts';
import { openLedger } from './ledger/ledger.ts';
import { createLogs } from './log.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings/index.ts';

export interface ServerOptions {
  clock?: Clock;
  /** Where log lines go. Standard output unless given. */
  logOutput?: DestinationStream;
}

export interface RunningServer {
  apiUrl: string;
  tenantId: string;
  /** The first admin token, when this process knows it. */
  adminToken?: string;
  /** Lines that say how the server is set up. */
  banner: string[];
  database: Database;
  /** Does the background work that is due by the clock, and waits for it. */
  runDueJobs(): Promise<void>;
  /** Finishes the requests under way, then closes everything. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings, options: ServerOptions = {}): Promise<RunningServer> {
  const { clock = systemClock, logOutput = destination({ sync: true }) } = options;
  const logs = createLogs(settings, logOutput);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const database = await openDatabase(settings);
  const closers: (() => Promise<unknown>)[] = [() => database.close()];
  let stopped: Promise<void> | undefined;
  async function closeAll(): Promise<void> {
    stopping.abort();
    for (const close of closers.toReversed()) await close();
  }

  try {
    await migrate(database);
    const owner = await ensureOwner(database, settings, clock.now());
    const services: Services = {
      settings,
      database,
      clock,
      logs,
      ledgerKey: loadLedgerKey(settings),
      erasures: createErasureWorker(() => services),
      stopping: stopping.signal,
    };
    services.ledger = openLedger(services);
    for (const feature of lifecycles) {
      await feature.start?.(services);
      closers.push(async () => feature.stop?.(services));
    }
    const jobs = settings.passive ? [] : lifecycles.flatMap((feature) => feature.jobs?.(services) ?? []);
    const scheduler = startJobs(jobs, clock, logs);
    closers.push(
      () => scheduler.stop(),
      () => services.erasures.idle(),
    );

    const app = createApp(services, handlers);
    closers.push(() => app.close());
    for (const feature of lifecycles) await feature.http?.(app, services);
    await app.listen({ host: settings.host, port: settings.port });
    const apiUrl = urlOf(app.server.address() as AddressInfo);
    return {
      apiUrl,
      tenantId: owner.tenantId,
      adminToken: owner.token,
      banner: [
        `API: ${apiUrl}`,
        `Tenant: ${owner.tenantId}`,
        `Admin token: ${owner.whereToFindToken}`,
        ...(settings.passive ? ['Passive: on, so no background work is done'] : []),
        ...lifecycles.flatMap((feature) => feature.banner?.(services) ?? []),
      ],
      database,
      runDueJobs: () => scheduler.runDue().then(services.erasures.idle),
      stop: () => (stopped ??= closeAll()),
    };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
