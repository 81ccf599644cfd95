import pg from 'pg';
import { types, withoutNulls } from './rows.ts';
import { compile, type Sql } from './sql.ts';

export interface Queryable {
  /** Queries that are started together go in one round trip inside a transaction, and run in that order. */
  query<Row = unknown>(statement: Sql): Promise<Row[]>;
  /** The first row, if there is one. */
  first<Row>(statement: Sql): Promise<Row | undefined>;
  /** The row of a statement that always gives one. */
  one<Row>(statement: Sql): Promise<Row>;
  /** Statements with no parameters, not prepared. */
  script(text: string): Promise<void>;
}

export interface Transaction extends Queryable {
  /** Queues a statement without waiting for it. If it fails, the transaction does. */
  send(statement: Sql): void;
  /** The transaction settles after the action, which starts once the connection is free. */
  afterCommit(action: () => unknown): void;
}

export interface Database extends Queryable {
  /** The embedded database has one connection: a query outside an open transaction waits for its end. */
  embedded: boolean;
  /** READ COMMITTED. After a deadlock `work` runs again, so it keeps other effects for `afterCommit`. */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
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

/** Queries that are started in one tick leave in one write, which costs more than a small query does. */
function sendWithThisTick(client: pg.PoolClient): void {
  const { stream } = (client as unknown as pg.Client).connection;
  if (stream.writableCorked) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}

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
  const pool = new pg.Pool({ ...config, types, pipeline: true, application_name: 'kindgi' });
  const lostListeners: (() => void)[] = [];
  const reportLost = (): void => {
    for (const listener of lostListeners) listener();
  };
  // With no listener, a dropped connection would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', reportLost));
  const statementNames = new Map<string, string>();

  function nameOf(text: string): string | undefined {
    if (preparedStatements && !statementNames.has(text)) statementNames.set(text, `s${statementNames.size}`);
    return statementNames.get(text);
  }

  function unavailable(cause: Error): never {
    reportLost();
    throw new DatabaseUnavailable(
      `The database can't be reached: ${cause.message || (cause as NodeJS.ErrnoException).code}`,
      { cause },
    );
  }

  function classify(error: Error): never {
    if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? '')) throw error;
    unavailable(error);
  }

  function queryable(run: (query: pg.QueryConfig) => Promise<pg.QueryResult>): Queryable {
    const query = async <Row>(statement: Sql): Promise<Row[]> => {
      const { text, values } = compile(statement);
      return withoutNulls((await run({ name: nameOf(text), text, values })).rows) as Row[];
    };
    return {
      query,
      first: async <Row>(statement: Sql) => (await query<Row>(statement))[0],
      one: async <Row>(statement: Sql) => (await query<Row>(statement))[0] as Row,
      script: async (text) => void (await run({ text })),
    };
  }

  async function withClient<T>(use: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await pool.connect().catch(unavailable);
    let broken = false;
    try {
      return await use(client);
    } catch (error) {
      broken = error instanceof DatabaseUnavailable;
      throw error;
    } finally {
      client.release(broken);
    }
  }

  async function attempt<T>(
    client: pg.PoolClient,
    work: (tx: Transaction) => Promise<T>,
    actions: (() => unknown)[],
  ): Promise<T> {
    // After one failure every later statement fails too, and only the first says why.
    let failure: unknown;
    let ended = false;
    const base = queryable((query) => {
      // When one of several branches of the work throws, the others must not go on outside the transaction.
      if (ended) return Promise.reject(new Error('The transaction has ended.'));
      if (!embedded) sendWithThisTick(client);
      return client
        .query(query)
        .catch(classify)
        .catch((error) => {
          failure ??= error;
          throw failure;
        });
    });
    const end = (command: 'commit' | 'rollback'): Promise<void> => {
      const done = base.script(command);
      ended = true;
      return done;
    };
    const ignore = (): void => {};
    const tx: Transaction = {
      ...base,
      send: (statement) => void base.query(statement).catch(ignore),
      afterCommit: (action) => void actions.push(action),
    };
    let result: T;
    try {
      base.script('begin isolation level read committed').catch(ignore);
      result = await work(tx);
    } catch (error) {
      await end('rollback').catch(ignore);
      throw failure ?? error;
    }
    // PostgreSQL answers the commit of a failed transaction by rolling it back, with no error.
    await end('commit');
    if (failure) throw failure;
    return result;
  }

  return {
    ...queryable((query) => withClient((client) => client.query(query).catch(classify))),
    embedded,
    async transaction(work) {
      for (let tries = 1; ; tries++) {
        try {
          const actions: (() => unknown)[] = [];
          const result = await withClient((client) => attempt(client, work, actions));
          await Promise.all(actions.map((action) => action()));
          return result;
        } catch (error) {
          if (tries === DEADLOCK_TRIES || !(error instanceof pg.DatabaseError) || error.code !== DEADLOCK)
            throw error;
        }
      }
    },
    onConnectionLost: (listener) => void lostListeners.push(listener),
    async close() {
      await pool.end();
      await afterClose?.();
    },
  };
}
