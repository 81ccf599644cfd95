// Small writes of one kind share a transaction, and with it their statements, round trips and commit.
import { type Database, DatabaseUnavailable, type Transaction } from './database.ts';
import { sql } from './sql.ts';

type Work<T> = (tx: Transaction) => Promise<T>;

type Transact = Database['transaction'];

interface Member {
  work: Work<unknown>;
  settle(outcome: Promise<unknown>): void;
}

const LARGEST_GROUP = 32;
/** The longest that one write waits on another's account: for the group before it, or for a lock of a fellow member. */
const PATIENCE_MS = 20;

async function commitTogether(transact: Transact, members: Member[]): Promise<void> {
  const outcomes = await transact((db) => {
    if (members.length > 1) db.send(sql`select set_config('lock_timeout', ${`${PATIENCE_MS}ms`}, true)`);
    return Promise.all(
      members.map(async ({ work }) => {
        const actions: (() => unknown)[] = [];
        return { actions, result: await work(db.branch(actions)) };
      }),
    );
  });
  for (const [index, { actions, result }] of outcomes.entries())
    members[index]?.settle(Promise.all(actions.map(async (action) => action())).then(() => result));
}

/** If any member fails, all is rolled back and each runs alone, so that nobody gets another's error. */
const runGroup = (transact: Transact, members: Member[]): Promise<void> =>
  commitTogether(transact, members).catch((error) => {
    // With the connection lost, the commit may have gone through.
    const isFinal = members.length === 1 || error instanceof DatabaseUnavailable;
    for (const { work, settle } of members) settle(isFinal ? Promise.reject(error) : transact(work));
  });

/** Writes that arrive while their kind is busy go next, together. One that finds it idle waits for nothing. */
export function shareTransactions(transact: Transact): Database['sharedTransaction'] {
  const queues = new Map<string, Member[]>();

  function runNext(kind: string, queue: Member[]): void {
    if (queue.length === 0) return void queues.delete(kind);
    const group = runGroup(transact, queue.splice(0, LARGEST_GROUP));
    let timer: NodeJS.Timeout;
    const patience = new Promise((resolve) => {
      timer = setTimeout(resolve, queue.length > 0 ? 0 : PATIENCE_MS);
    });
    Promise.race([group, patience]).then(() => {
      clearTimeout(timer);
      // Requests that have arrived already get their turn first, and join.
      setImmediate(runNext, kind, queue);
    });
  }

  return <T>(kind: string, work: Work<T>) =>
    new Promise<T>((resolve) => {
      const queue = queues.get(kind) ?? [];
      queue.push({ work, settle: resolve as Member['settle'] });
      if (queues.has(kind)) return;
      queues.set(kind, queue);
      setImmediate(runNext, kind, queue);
    });
}
