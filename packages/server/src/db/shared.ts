// Small writes of one kind share a transaction, and with it their statements, round trips and commit.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { type Database, DatabaseUnavailable, type Transaction } from './database.ts';
import { sql } from './sql.ts';

type Work<T> = (tx: Transaction) => Promise<T>;

type Transact = Database['transaction'];

interface Member {
  work: Work<unknown>;
  settle(outcome: Promise<unknown>): void;
}

const LARGEST_GROUP = 32;
/** After a group this large, more callers are on their way, and a short wait for them saves more than it costs. */
const CROWD = 4;
const CROWD_WAIT_MS = 2;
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

const waitAtMost = (ms: number, work: Promise<void>): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    work.then(() => resolve(clearTimeout(timer)));
  });

/** Writes that arrive while their kind is busy go next, together. On a quiet server a write waits for nothing. */
export function shareTransactions(transact: Transact): Database['sharedTransaction'] {
  const queues = new Map<string, Member[]>();
  let crowdedUntil = 0;

  /** Requests that have arrived already get their turn first, and join. */
  const gather = (): Promise<void> =>
    performance.now() < crowdedUntil ? sleep(CROWD_WAIT_MS) : setImmediate();

  async function serve(kind: string, queue: Member[]): Promise<void> {
    queues.set(kind, queue);
    await gather();
    while (queue.length > 0) {
      if (queue.length >= CROWD) crowdedUntil = performance.now() + PATIENCE_MS;
      const group = runGroup(transact, queue.splice(0, LARGEST_GROUP));
      await waitAtMost(queue.length > 0 ? 0 : PATIENCE_MS, group);
      await gather();
    }
    queues.delete(kind);
  }

  return <T>(kind: string, work: Work<T>) =>
    new Promise<T>((resolve) => {
      const member = { work, settle: resolve as Member['settle'] };
      const queue = queues.get(kind);
      if (queue) queue.push(member);
      else serve(kind, [member]);
    });
}
