import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { discard, discardMany, keep, scheduledIds } from '../../testing/retention.ts';
import { DAY, MINUTE } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { readSettings, startServer } from '../index.ts';

const t = useServer();

/** Stops each such change to a table, with its row locked, until the gate is opened. */
async function gate(change, table) {
  const client = new pg.Client(t.environment.KINDGI_DATABASE_URL);
  await client.connect();
  await client.query(`
    select pg_advisory_lock(1);
    create function gate() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock_shared(1); return null; end $$;
    create trigger gate after ${change} on ${table} for each row execute function gate()`);
  const open = () => client.query('select pg_advisory_unlock_all()');
  onTestFinished(async () => {
    await open();
    await client.query('drop function gate cascade').finally(() => client.end());
  });
  const blocked = async () =>
    (
      await client.query(
        `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
      )
    ).rowCount;
  return { open, untilBlocked: (count) => expect.poll(blocked, { timeout: 20_000 }).toBe(count) };
}

const RESCUES = [
  {
    what: 'a reinstatement',
    table: 'registry_entries',
    refused: '404 registry-entry-not-found',
    async prepare() {
      await keep(t.kindgi, 'provider', 0);
      await discard(t.kindgi, 'provider', 'p');
      return () => t.kindgi.registry.reinstate('provider', 'p');
    },
  },
  {
    what: 'a hold',
    table: 'memory_facts',
    refused: '404 fact-not-found',
    async prepare() {
      await keep(t.kindgi, 'memory', 0);
      const { id } = await remember(t.kindgi, 'ada', 'x');
      await t.kindgi.memory.facts.delete(id);
      return () => t.kindgi.memory.facts.hold(id, { legalHold: true });
    },
  },
];

test.for(RESCUES)('$what under way keeps its record from a sweep', async ({ table, prepare }) => {
  const rescue = await prepare();
  const { open, untilBlocked } = await gate('update', table);
  const rescued = refusal(rescue());
  await untilBlocked(1);
  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(0);
  await open();
  expect(await rescued).toBe('not refused');
  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(0);
});

test.for(RESCUES)(
  '$what that comes after the sweep has locked its record is refused',
  async ({ table, prepare, refused }) => {
    const rescue = await prepare();
    const { open, untilBlocked } = await gate('delete', table);
    const swept = t.kindgi.retention.sweep();
    await untilBlocked(1);
    const rescued = refusal(rescue());
    await untilBlocked(2);
    await open();
    expect([(await swept).totalPurged, await rescued]).toEqual([1, refused]);
  },
);

test('a policy changed to keep records for good stops a sweep at its next batch', async () => {
  await keep(t.kindgi, 'provider', 0);
  await discardMany(t.server.database, t.tenantId, 3000);
  const { open, untilBlocked } = await gate('delete', 'registry_entries');
  const swept = t.kindgi.retention.sweep({ maxPerDomain: 3000 });
  await untilBlocked(1);
  await keep(t.kindgi, 'provider', -1, '2.0.0');
  await open();
  expect((await swept).totalPurged).toBe(500);
});

/** A replica that sweeps daily, with a clock of its own that stands still. Its first round is due at once. */
async function startReplica(time) {
  const logs = [];
  const settings = readSettings({
    ...t.environment,
    KINDGI_API_PORT: '0',
    KINDGI_RETENTION_SWEEP_INTERVAL_MS: String(DAY),
  });
  const server = await startServer(settings, {
    clock: { now: () => new Date(time.now) },
    logOutput: { write: (line) => logs.push(line) },
  });
  const purged = () =>
    logs.flatMap((line) => line.match(`${t.tenantId}: purged (\\d+)`)?.[1] ?? []).map(Number);
  return { ...server, purged };
}

async function startSlowRound() {
  await t.server.database.query(sql`update retention_progress set state = '{}'`);
  await keep(t.kindgi, 'provider', 0);
  await discardMany(t.server.database, t.tenantId, 4000);
  const time = { now: Date.now() };
  const replicas = [];
  onTestFinished(() => Promise.all(replicas.map(({ stop }) => stop())));
  const held = await gate('delete', 'registry_entries');
  replicas.push(await startReplica(time));
  await held.untilBlocked(1);
  return { ...held, time, replicas };
}

test('of two replicas, one does the round', async () => {
  const { open, time, replicas } = await startSlowRound();
  replicas.push(await startReplica(time));
  await replicas[1].runDueJobs();
  await open();
  for (const replica of replicas) await replica.runDueJobs();
  expect(replicas.map(({ purged }) => purged())).toEqual([[4000], []]);
});

test('a round that runs out of its 30 minutes is carried on at the next check', async () => {
  const { open, time, replicas } = await startSlowRound();
  time.now += 31 * MINUTE;
  await open();
  await replicas[0].runDueJobs();
  expect(replicas[0].purged()).toEqual([500, 3500]);
});

test('another replica takes over a round whose replica has stalled', async () => {
  const { open, untilBlocked, time, replicas } = await startSlowRound();
  time.now += 3 * MINUTE;
  replicas.push(await startReplica(time));
  await untilBlocked(2);
  await open();
  for (const replica of replicas) await replica.runDueJobs();
  expect(replicas.map(({ purged }) => purged())).toEqual([[500], [3500]]);
  expect(await scheduledIds(t.kindgi)).toEqual([]);
});
