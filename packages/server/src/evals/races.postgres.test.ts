import { describe, expect, test } from 'vitest';
import { erase, participant, refusal, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { buildSet, judge } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

/** Holds `first` in its transaction, once it has changed the table, until `second` has ended or waits for it. */
async function overlap(change, first, second) {
  const { database } = t.server;
  const waiting = async () =>
    (
      await database.query(
        sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
      )
    ).length;
  await database.script(`
    create function stall() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock_shared(1); return null; end $$;
    create trigger stall after ${change} for each row execute function stall()`);
  const calls = [];
  try {
    await database.transaction(async (db) => {
      await db.query(sql`select pg_advisory_xact_lock(1)`);
      calls.push(first());
      await expect.poll(waiting, { timeout: 20_000 }).toBe(1);
      let ended = false;
      calls.push(second().finally(() => (ended = true)));
      await expect.poll(async () => ended || (await waiting()) > 1, { timeout: 20_000 }).toBe(true);
    });
    return await Promise.all(calls);
  } finally {
    await database.script('drop function stall cascade');
  }
}

const sweepRuns = () => keep(t.kindgi, 'run', 0).then(() => t.kindgi.retention.sweep());

async function judgedRun(who) {
  const run = await turn(t.kindgi, { participantId: who }, who);
  await judge(t.kindgi, run.id, { reason: who });
  return run.id;
}

async function postingResults(who, meanwhile) {
  const caseId = await judgedRun(who);
  await buildSet(t.kindgi);
  const { runId } = await t.kindgi.evalSuites.run('answers', { agentRef: { agentId: 'support' } });
  await meanwhile?.();
  return () => t.kindgi.evalRuns.record(runId, { results: [{ caseId, score: 1, output: who }] });
}

// Each prepares a write of the person's words. `writes` and `clears` are where it, and the erasure, can be held.
describe.each([
  {
    what: 'a test set built',
    writes: 'insert on eval_cases',
    clears: 'update on judged_runs',
    prepare: (who) => judgedRun(who).then(() => () => buildSet(t.kindgi)),
  },
  {
    what: 'a test set built from a purged run',
    writes: 'insert on eval_cases',
    clears: 'update on judged_runs',
    async prepare(who) {
      // With no reason and no item's value, an erasure has no cause to touch the judgment.
      await judge(t.kindgi, (await turn(t.kindgi, { participantId: who }, who)).id, { item: { key: 'all' } });
      await sweepRuns();
      return () => buildSet(t.kindgi);
    },
  },
  {
    what: "a test set built with their reason on someone else's run",
    writes: 'insert on eval_cases',
    clears: 'update on judgments',
    async prepare(who) {
      await judge(t.kindgi, (await turn(t.kindgi, {})).id, { participantId: who, reason: who });
      return () => buildSet(t.kindgi);
    },
  },
  {
    what: 'a result posted',
    writes: 'insert on eval_results',
    clears: 'update on eval_cases',
    prepare: postingResults,
  },
  {
    what: 'a result posted for a purged run',
    writes: 'insert on eval_results',
    clears: 'update on eval_cases',
    prepare: (who) => postingResults(who, sweepRuns),
  },
  {
    what: 'a judgment given',
    writes: 'insert on judgments',
    clears: 'delete on kernel_run_contents',
    prepare: (who) =>
      turn(t.kindgi, { participantId: who }, who).then(
        ({ id }) =>
          () =>
            judge(t.kindgi, id, { reason: who }),
      ),
  },
  {
    what: 'a dismissal',
    writes: 'update on judging_queue',
    clears: 'update on judging_queue',
    async prepare(who) {
      await t.kindgi.judgingRules.create('default', { name: 'all' });
      const { id } = await turn(t.kindgi, { participantId: who }, who);
      return () => t.kindgi.judgingQueue.dismiss('default', id, { reason: who });
    },
  },
])('$what', ({ writes, clears, prepare }) => {
  test('just before an erasure is erased', async () => {
    const who = `early-${t.tenantId}`;
    const [, erasure] = await overlap(writes, await prepare(who), () => erase(t.kindgi, participant(who)));
    expect(erasure.status).toBe('completed');
    expect(await rowsHolding(t.server.database, who)).toEqual([]);
  });

  test('during an erasure keeps nothing', async () => {
    const who = `late-${t.tenantId}`;
    const write = await prepare(who);
    const [, outcome] = await overlap(
      clears,
      () => erase(t.kindgi, participant(who)),
      () => refusal(write()),
    );
    expect(outcome).toMatch(/^(not refused|409|410)/);
    expect(await rowsHolding(t.server.database, who)).toEqual([]);
  });
});

test("a judgment given while the run's last one is purged has its copy of the run", async () => {
  const { id } = await turn(t.kindgi, {}, 'hello');
  await t.kindgi.judgments.unregister((await judge(t.kindgi, id)).id);
  await keep(t.kindgi, 'judgment', 0);

  const [judgment] = await overlap(
    'insert on judgments',
    () => judge(t.kindgi, id),
    () => t.kindgi.retention.sweep(),
  );

  expect((await t.kindgi.judgments.get(judgment.id)).run.input).toEqual({ userMessage: 'hello' });
});
