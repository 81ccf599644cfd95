import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { erase, participant, refusal, remember } from '../../testing/actions.ts';
import { onPostgres, useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { startCluster } from '../../testing/postgres-cluster.ts';
import { filesHolding, ownerOf, uniqueWord } from '../../testing/proof.ts';
import { DAY } from '../clock.ts';
import { sql } from '../db/sql.ts';

// A cluster of its own, as it comes, with a user who merely owns the database. The tests run in order.
const cluster = await startCluster(['fsync=off', 'autovacuum=off']);
const asSuperuser = async (...statements) => {
  for (const statement of statements) await onPostgres(`${cluster.baseUrl}app`, statement);
};
beforeAll(async () => {
  await onPostgres(`${cluster.baseUrl}postgres`, 'create role app login');
  await onPostgres(`${cluster.baseUrl}postgres`, 'create database app owner app');
  await asSuperuser('create extension vector');
});
afterAll(cluster.remove);

describe('on PostgreSQL', () => {
  const t = useServer({ KINDGI_DATABASE_URL: `${cluster.baseUrl.replace('postgres@', 'app@')}app` });
  const onDisk = (...needles) => filesHolding(cluster.dataDir, ...needles);
  const scrub = () => ownerOf(t).memory.erasures.scrub();
  const scrubbedAt = async ({ id }) => (await t.kindgi.memory.erasures.get(id)).scrubbedAt;
  const codes = ({ obstacles }) => obstacles.map(({ code }) => code);

  async function eraseSomeone() {
    const word = uniqueWord();
    await remember(t.kindgi, word, word);
    return { word, ...(await erase(t.kindgi, participant(word))) };
  }

  async function session(url, statements) {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(statements);
    return client;
  }

  test("missing rights and recycling are reported, and with their remedies no byte holds the person's words or id", async () => {
    const [ada, bob] = [
      [uniqueWord(), uniqueWord()],
      [uniqueWord(), uniqueWord()],
    ];
    // Their words reach a segment that is then recycled.
    await asSuperuser('select pg_switch_wal()');
    for (const [id, word] of [ada, bob])
      await plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId: id, text: `${word} ${id}` });
    await asSuperuser('analyze', 'select pg_switch_wal()', 'checkpoint');
    const erasure = await erase(t.kindgi, participant(ada[0]));

    const refused = await scrub();
    expect([refused.complete, codes(refused)]).toEqual([false, ['missing-right', 'wal-recycling']]);
    expect((await t.kindgi.doctor.report()).scrub).toMatchObject({
      mode: 'manual',
      obstacles: refused.obstacles,
    });
    expect(await scrubbedAt(erasure)).toBeUndefined();
    expect(onDisk(...ada).filter((file) => file.startsWith('pg_wal')).length).toBeGreaterThan(1);

    await asSuperuser(...refused.obstacles.flatMap(({ remedy }) => remedy.split(': ')[1].split(';')));
    await expect.poll(async () => (await t.kindgi.doctor.report()).scrub.obstacles).toEqual([]);
    expect(await scrub()).toEqual({ complete: true, rewritten: [], scrubbedErasures: 1, obstacles: [] });
    expect(onDisk(...ada)).toEqual([]);
    for (const needle of bob) expect(onDisk(needle)).not.toEqual([]);
    expect(await scrubbedAt(erasure)).toBeDefined();
  });

  test.each([
    ['a snapshot', 'app', 'begin isolation level repeatable read; select 1'],
    ['a write in another database', 'postgres', 'begin; select pg_current_xact_id()'],
  ])(
    '%s that is older than the erasure is named, and nothing counts as scrubbed until it ends',
    async (_, database, statements) => {
      const old = await session(cluster.baseUrl + database, statements);
      const erasure = await eraseSomeone();
      const [{ obstacles }, second] = await Promise.all([
        scrub(),
        expect
          .poll(
            async () =>
              (await t.server.database.first(sql`select from scrub_debts where scrub_id is not null`)) &&
              true,
          )
          .toBe(true)
          .then(() => refusal(scrub())),
      ]);
      expect(obstacles).toMatchObject([
        { code: 'old-snapshot', remedy: expect.stringContaining(`(${old.processID})`) },
      ]);
      expect([second, await scrubbedAt(erasure)]).toEqual(['409 scrub-in-progress', undefined]);

      await old.end();
      expect((await scrub()).complete).toBe(true);
      expect(onDisk(erasure.word)).toEqual([]);
    },
  );

  test('a replication slot that keeps the log is named', async () => {
    await asSuperuser(`select pg_create_physical_replication_slot('forgotten', true)`);
    const erasure = await eraseSomeone();
    expect((await scrub()).obstacles).toMatchObject([
      { code: 'replication-slot', message: expect.stringContaining('forgotten') },
    ]);
    expect(await scrubbedAt(erasure)).toBeUndefined();

    await asSuperuser(`select pg_drop_replication_slot('forgotten')`);
    expect((await scrub()).complete).toBe(true);
    expect(onDisk(erasure.word)).toEqual([]);
  });

  test('a table that is in use is left for the next scrub, which does that one alone', async () => {
    const erasure = await eraseSomeone();
    const reader = await session(
      `${cluster.baseUrl}app`,
      'begin; lock memory_fact_revisions in access share mode',
    );
    expect(codes(await scrub())).toEqual(['table-busy']);
    expect(await scrubbedAt(erasure)).toBeUndefined();
    await reader.end();
    expect(await scrub()).toMatchObject({ complete: true, rewritten: ['memory_fact_revisions'] });
    expect(onDisk(erasure.word)).toEqual([]);
  });

  test('a table that the user does not own is named, by the doctor too', async () => {
    await eraseSomeone();
    await asSuperuser('alter table ties owner to postgres', 'grant all on ties to app');
    const { obstacles } = await scrub();
    expect(obstacles).toMatchObject([{ code: 'missing-right', message: expect.stringContaining('ties') }]);
    expect((await t.kindgi.doctor.report()).scrub.obstacles).toEqual(obstacles);
    await asSuperuser('alter table ties owner to app');
    expect((await scrub()).complete).toBe(true);
  });

  test('nothing is rewritten unasked: not at a stop, and on a schedule not at a start', async () => {
    const erasure = await eraseSomeone();
    await t.restart({ KINDGI_ERASURE_SCRUB_INTERVAL_MS: String(365 * DAY) });
    await t.advance(0);
    expect(await scrubbedAt(erasure)).toBeUndefined();
    await t.advance(365 * DAY);
    expect(await scrubbedAt(erasure)).toBeDefined();
  });
});
