import type { FastifyInstance } from 'fastify';
import type { Clock } from './clock.ts';
import type { Database } from './db/database.ts';
import type { ErasureWorker } from './erasure/worker.ts';
import type { Job } from './jobs.ts';
import type { Ledger } from './ledger/ledger.ts';
import type { Logs } from './log.ts';
import type { Settings } from './settings/index.ts';

/** What one running server shares among its features. */
export interface Services {
  settings: Settings;
  database: Database;
  clock: Clock;
  logs: Logs;
  /** Absent when none is set up. Erasures then can't be replayed. */
  ledgerKey?: Buffer;
  /** Absent when erasures are recorded in the database alone. */
  ledger?: Ledger;
  erasures: ErasureWorker;
  /** Aborted when the server begins to stop. Long work looks at it between batches. */
  stopping: AbortSignal;
}

/** What a feature does besides answering the contract's operations. */
export interface Lifecycle {
  /** Runs before the first request is served. */
  start?(services: Services): Promise<void>;
  /** Routes and hooks outside the contract. */
  http?(app: FastifyInstance, services: Services): Promise<void> | void;
  /** Not run on a passive server. */
  jobs?(services: Services): Job[];
  /** Lines for the startup banner. */
  banner?(services: Services): string[];
  /** Runs after the last request and job, while the database is still open. */
  stop?(services: Services): Promise<void>;
}
