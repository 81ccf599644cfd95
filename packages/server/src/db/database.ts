import { hash } from 'node:crypto';
import pg from 'pg';
import { Batch, type Prepared } from './batch.ts';
import { takePlaces } from './outbox.ts';
import { refusedWith } from './refusal.ts';
import type { SetStatement } from './sets.ts';
import { shareTransactions } from './shared.ts';
import { compile, type Sql } from './sql.ts';
import { type Connection, queryable, transact } from './transaction.ts';

export interface Queryable {
  /** Queries that are started together go in one round trip inside a transaction, and run in that order. */
  query<Row = unknown>(statement: Sql): Promise<Row[]>;
  /** The first row, if there is one. */
  first<Row>(statement: Sql): Promise<Row | undefined>;
  /** The row of a statement that always gives one. */
  one<Row>(statement: Sql): Promise<Row>;
  /** The rows for these items. A transaction's branches that ask in one tick share the statement. */
  merge<Item, Row>(statement: SetStatement<Item>, tenantId: string, items: Item[]): Promise<Row[]>;
  /** Statements with no parameters, not prepared. */
  script(text: string): Promise<void>;
}

export interface Transaction extends Queryable {
  /** Queues a statement without waiting for it. If it fails, the transaction does. */
  send(statement: Sql): void;
  /** How many rows the statement changed. */
  change(statement: Sql): Promise<number>;
  /** The transaction settles after the action, which starts once the connection is free. */
  afterCommit(action: () => unknown): void;
  /**
   * The same transaction, for work that runs beside other work. Statements keep their order within a branch.
   * With `actions`, what the branch leaves for after the commit is added there, for the caller to do.
   */
  branch(actions?: (() => unknown)[]): Transaction;
  /** Throws if another branch has reserved the key, since a lock does not keep two branches apart. */
  reserve(key: string): void;
}

export interface Database extends Queryable {
  /** The embedded database has one connection: a query outside an open transaction waits for its end. */
  embedded: boolean;
  /** READ COMMITTED. After a deadlock `work` runs again, so it keeps other effects for `afterCommit`. */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** The same, but work of one `kind` that comes at the same time may be done in one transaction. */
  sharedTransaction<T>(kind: string, work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** Calls `listener` when a connection is lost or can't be made. */
  onConnectionLost(listener: () => void): void;
  close(): Promise<void>;
}

export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';
  readonly code = 'database-unavailable';
}

export const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK = '40P01';
const DEADLOCK_TRIES = 5;
// Connection failures, too many connections, and a server that is starting or stopping.
const UNAVAILABLE = /^(08|53300|57P0)/;

export interface DatabaseOptions {
  pool: pg.PoolConfig;
  embedded: boolean;
  preparedStatements: boolean;
  afterClose?: () => Promise<void>;
}

export function createDatabase({
  pool: config,
  embedded,
  preparedStatements,
  afterClose,
}: DatabaseOptions): Database {
  const pool = new pg.Pool({ ...config, application_name: 'kindgi' });
  const lostListeners: (() => void)[] = [];
  const reportLost = (): void => {
    for (const listener of lostListeners) listener();
  };
  // With no listener, a dropped connection would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', reportLost));
  const statementNames = new Map<string, string>();

  const preparedOn = new WeakMap<pg.PoolClient, Prepared>();

  /** A hash, so that replicas which meet on a pooler's connection never give one name to two statements. */
  function nameOf(text: string): string {
    if (preparedStatements && !statementNames.has(text))
      statementNames.set(text, hash('sha256', text, 'base64url'));
    return statementNames.get(text) ?? '';
  }

  function unavailable(cause: Error): never {
    reportLost();
    throw new DatabaseUnavailable(
      `The database can't be reached: ${cause.message || (cause as NodeJS.ErrnoException).code}`,
      { cause },
    );
  }

  function classify(error: Error): never {
    if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? ''))
      throw refusedWith(error) ?? error;
    unavailable(error);
  }

  function connectionOf(client: pg.PoolClient): Connection {
    const prepared = preparedOn.get(client) ?? new Map();
    preparedOn.set(client, prepared);
    let batch: Batch | undefined;
    const flush = (): void => {
      if (batch) client.query(batch);
      batch = undefined;
    };
    return {
      flush,
      execute(statement) {
        const { text, values } = compile(statement);
        batch ??= new Batch(prepared);
        return batch.add(nameOf(text), text, values).catch(classify);
      },
      async script(text) {
        flush();
        await client.query(text).catch(classify);
      },
    };
  }

  async function withConnection<T>(use: (connection: Connection) => Promise<T>): Promise<T> {
    const client = await pool.connect().catch(unavailable);
    let broken = false;
    try {
      return await use(connectionOf(client));
    } catch (error) {
      broken = error instanceof DatabaseUnavailable;
      throw error;
    } finally {
      client.release(broken);
    }
  }

  const query = (statement: Sql): Promise<unknown[]> =>
    withConnection(async (connection) => {
      const result = connection.execute(statement);
      connection.flush();
      return (await result).rows;
    });

  const database: Database = {
    ...queryable({
      query,
      merge: async (statement, tenantId, items) =>
        takePlaces(await query(statement(tenantId, items))).map(([, row]) => row),
      script: (text) => withConnection((connection) => connection.script(text)),
    }),
    embedded,
    async transaction(work) {
      for (let tries = 1; ; tries++) {
        try {
          const actions: (() => unknown)[] = [];
          const result = await withConnection((connection) => transact(connection, work, actions));
          await Promise.all(actions.map((action) => action()));
          return result;
        } catch (error) {
          if (tries === DEADLOCK_TRIES || !(error instanceof pg.DatabaseError) || error.code !== DEADLOCK)
            throw error;
        }
      }
    },
    sharedTransaction: shareTransactions((work) => database.transaction(work)),
    onConnectionLost: (listener) => void lostListeners.push(listener),
    async close() {
      await pool.end();
      await afterClose?.();
    },
  };
  return database;
}
