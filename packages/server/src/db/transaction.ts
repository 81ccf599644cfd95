import type { Result } from './batch.ts';
import type { Queryable, Transaction } from './database.ts';
import { type Cursor, Outbox } from './outbox.ts';
import type { SetStatement } from './sets.ts';
import { raw, type Sql } from './sql.ts';

/** One connection of the pool. Statements wait for `flush`, and then go as one batch. */
export interface Connection {
  execute(statement: Sql): Promise<Result>;
  flush(): void;
  script(text: string): Promise<void>;
}

interface Untyped {
  query(statement: Sql): Promise<unknown[]>;
  script(text: string): Promise<unknown>;
  merge<Item>(statement: SetStatement<Item>, tenantId: string, items: Item[]): Promise<unknown[]>;
}

export function queryable({ query, merge, script }: Untyped): Queryable {
  const first = async (statement: Sql): Promise<unknown> => (await query(statement))[0];
  return { query, first, one: first, merge, script } as Queryable;
}

const rowsOf = ({ rows }: Result): object[] => rows;
const ignore = (): void => {};

/** One try at a transaction. What is to be done after its commit is added to `actions`. */
export async function transact<T>(
  connection: Connection,
  work: (tx: Transaction) => Promise<T>,
  actions: (() => unknown)[],
): Promise<T> {
  // After one failure every later statement fails too, and only the first says why.
  let failure: unknown;
  const fail = (error: unknown): never => {
    failure ??= error;
    throw failure;
  };
  let ended = false;
  // When one branch throws, the others must not go on outside the transaction.
  const whileOpen = <R>(send: () => Promise<R>): Promise<R> =>
    ended ? Promise.reject(new Error('The transaction has ended.')) : send().catch(fail);
  // It notes a failure at once: before the commit is sent if the statement can't be made, and else before it is answered.
  async function makeAndSend(make: () => Sql): Promise<Result> {
    try {
      return await connection.execute(make());
    } catch (error) {
      return fail(error);
    }
  }
  const outbox = new Outbox(connection.flush, (make) => makeAndSend(make).then(rowsOf));
  const reserved = new Map<string, Cursor>();

  function branch(cursor: Cursor, own: (() => unknown)[]): Transaction {
    const execute = (statement: Sql): Promise<Result> =>
      whileOpen(() => outbox.add(cursor, () => makeAndSend(() => statement)));
    const tx = queryable({
      query: (statement) => execute(statement).then(rowsOf),
      merge: (statement, tenantId, items) =>
        whileOpen(() => outbox.merge(cursor, statement, tenantId, items)),
      script: (text) => whileOpen(() => outbox.add(cursor, () => connection.script(text))),
    });
    return Object.assign(tx, {
      send: (statement) => void execute(statement).catch(ignore),
      change: async (statement) => Number((await execute(statement)).tag.split(' ').at(-1)),
      afterCommit: (action) => void own.push(action),
      branch: (itsOwn = own) => branch({ last: cursor.last }, itsOwn),
      reserve(key) {
        if ((reserved.get(key) ?? cursor) !== cursor) throw new Error('Two branches want one record.');
        reserved.set(key, cursor);
      },
    } satisfies Omit<Transaction, keyof Queryable>);
  }

  const tx = branch({}, actions);
  try {
    tx.send(raw('begin isolation level read committed'));
    const result = await work(tx);
    ended = true;
    const { tag } = await outbox.add({}, async () =>
      failure ? fail(failure) : makeAndSend(() => raw('commit')),
    );
    // PostgreSQL answers the commit of a failed transaction by rolling it back, with no error.
    if (tag !== 'COMMIT') throw new Error('The transaction was rolled back.');
    return result;
  } catch (error) {
    ended = true;
    // Apart from any batch, where a failure before it would skip it. If it fails, its error has the connection closed.
    await outbox.add({}, () => connection.script('rollback'));
    throw failure ?? error;
  }
}
