import { expect, test } from 'vitest';
import { begin, participant } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { spawnServer } from '../../testing/process.ts';
import { countsFor, seedPerson } from '../../testing/seed.ts';
import { sql } from '../db/sql.ts';

// This server only accepts the erasure. The processes that are killed do its work.
const t = useServer({ KINDGI_PASSIVE: 'on' });
// The runs fill a batch, so one has committed by the time the facts are reached.
const SIZE = { conversations: 10, turns: 1000, facts: 200 };

// Each stops the worker inside a transaction, at a statement that only that phase runs.
test.each([
  ['seed', `update on erasures for each row when (old.phase = 'seed')`],
  ['expand', 'delete on memory_fact_sources for each statement'],
  ['settle', `update on kernel_runs for each row when (new.status = 'cancelled')`],
  ['erase', 'delete on memory_fact_revisions for each row'],
  ['done', `update on erasures for each row when (new.status = 'completed')`],
])('kill -9 in %s ends in completed, with exact counts', async (phase, trigger) => {
  const { database } = t.server;
  const who = `killed-in-${phase}`;
  await seedPerson(database, t.tenantId, who, SIZE);
  await t.kindgi.runs.suspend((await begin(t.kindgi, { flow: 'waiting', participantId: who })).id);
  const { id } = await t.kindgi.memory.erasures.create(participant(who));
  await database.script(`
    create function stall() returns trigger language plpgsql as $$ begin perform pg_sleep(50); return null; end $$;
    create trigger stall after ${trigger} execute function stall()`);
  const stalled = sql`pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()`;
  const start = () => spawnServer({ ...t.environment, KINDGI_PASSIVE: 'off', KINDGI_API_PORT: '0' });

  const doomed = await start();
  await expect.poll(() => database.query(sql`select from ${stalled}`), { timeout: 30_000 }).toHaveLength(1);
  await doomed.kill();
  // PostgreSQL notices a dead client only when its statement ends.
  await database.query(sql`select pg_terminate_backend(pid) from ${stalled}`);
  await database.script('drop function stall cascade');
  expect((await t.kindgi.memory.erasures.get(id)).status).not.toBe('completed');

  const successor = await start();
  const done = await t.kindgi.memory.erasures.wait(id).finally(successor.kill);
  expect(done.counts).toMatchObject({
    ...countsFor(SIZE),
    kernel_runs: 10_001,
    kernel_runs_cancelled: 1,
    kernel_waitpoints: 1,
  });
  expect(await rowsHolding(database, who)).toEqual([]);
});
