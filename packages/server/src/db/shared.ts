// Small writes of one kind share a transaction, and with it their statements, round trips and commit.
import { type Database, DatabaseUnavailable, type Transaction } from './database.ts';
import { Gathering, waitAtMost } from './gathering.ts';
import { sql } from './sql.ts';

type Work<T> = (tx: Transaction) => Promise<T>;

type Transact = Database['transaction'];

interface Member {
  work: Work<unknown>;
  settle(outcome: Promise<unknown>): void;
}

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

/** Writes that arrive while their kind is busy go next, together. On a quiet server a write waits for nothing. */
export function shareTransactions(transact: Transact): Database['sharedTransaction'] {
  const gatherings = new Map<string, Gathering<Member>>();
  const beingServed = new Set<string>();

  async function serve(kind: string, gathering: Gathering<Member>): Promise<void> {
    beingServed.add(kind);
    while (!gathering.isEmpty) {
      const group = runGroup(transact, await gathering.nextGroup());
      if (gathering.isEmpty) await waitAtMost(PATIENCE_MS, group);
    }
    beingServed.delete(kind);
  }

  return <T>(kind: string, work: Work<T>) => {
    const gathering = gatherings.get(kind) ?? new Gathering<Member>();
    gatherings.set(kind, gathering);
    return new Promise<T>((resolve) => {
      gathering.join({ work, settle: resolve as Member['settle'] });
      if (!beingServed.has(kind)) serve(kind, gathering);
    }).finally(() => gathering.leave());
  };
}
