import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { discardChains, discardMany, keep } from '../../testing/retention.ts';
import { HOUR, MINUTE } from '../clock.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

const sweep = async (maxPerDomain, domain = 'provider') =>
  (await t.kindgi.retention.sweep({ domain, maxPerDomain })).perDomain[0];

const batchSizes = async () =>
  (
    await t.server.database.query(
      sql`select detail from audit_events where tenant_id = ${t.tenantId} and kind = 'retention:purge' order by id`,
    )
  ).map(({ detail }) => detail.count);

test('what remains of a large backlog goes down with each call, and is counted again within a minute', async () => {
  await keep(t.kindgi, 'provider', 0);
  await discardMany(t.server.database, t.tenantId, 10_500);
  expect([(await sweep(100)).remaining, (await sweep(50)).remaining]).toEqual([10_400, 10_350]);

  await discardMany(t.server.database, t.tenantId, 7);
  await t.advance(MINUTE);
  expect((await sweep(50)).remaining).toBe(10_307);

  await discardMany(t.server.database, t.tenantId, 3);
  expect([(await sweep(400)).remaining, (await sweep(1)).remaining]).toEqual([9910, 9909]);
});

test('a record that falls due behind where the last call stopped is still purged', async () => {
  await keep(t.kindgi, 'provider', 0);
  await discardMany(t.server.database, t.tenantId, 10_500);
  for (let calls = 0; calls < 2; calls++) await sweep(100);
  await t.server.database.query(sql`delete from registry_entries where tenant_id = ${t.tenantId}`);
  await discardMany(t.server.database, t.tenantId, 5);
  expect(await sweep(100)).toMatchObject({ purged: 5, remaining: 0 });
});

test('what remains follows a change of policy at once', async () => {
  await keep(t.kindgi, 'provider', 3600);
  await discardMany(t.server.database, t.tenantId, 10_500);
  await t.kindgi.registry.register('provider', { id: 'recent', spec: {} });
  await t.kindgi.registry.unregister('provider', 'recent');
  expect((await sweep(100)).remaining).toBe(10_400);
  await keep(t.kindgi, 'provider', 0, '2.0.0');
  expect((await sweep(100)).remaining).toBe(10_301);
});

test('long conversations are purged a few at a time, and a very long one alone', async () => {
  const { conversations } = t.kindgi;
  await keep(t.kindgi, 'conversation', 0);
  for (const messages of [20_000, 20_000, 90_000, 5]) {
    const { id } = await conversations.open({ agentId: 'a', agentVersion: '1' });
    await conversations.unregister(id);
    await t.server.database.query(
      sql`update agent_conversations set message_count = ${messages} where tenant_id = ${t.tenantId} and id = ${id}`,
    );
  }
  expect(await sweep(500, 'conversation')).toMatchObject({ purged: 4, remaining: 0 });
  expect(await batchSizes()).toEqual([2, 1, 1]);
});

test('a chain of purged summaries that spans several batches stays whole while its end lives, and then goes', async () => {
  const { database } = t.server;
  const left = async () =>
    (await database.one(sql`select count(*) from memory_facts where tenant_id = ${t.tenantId}`)).count;
  await keep(t.kindgi, 'memory', 0);
  await discardChains(database, t.tenantId, 2, 1200);
  await sweep(10_000, 'memory');
  await t.advance(HOUR);
  expect(await left()).toBe(2400);

  await database.query(sql`
    update memory_facts set deleted_at = '2021-01-01' where tenant_id = ${t.tenantId} and id = (
      select id from memory_facts where tenant_id = ${t.tenantId} order by id desc limit 1)`);
  await sweep(10_000, 'memory');
  await t.advance(HOUR);
  expect(await left()).toBe(1200);
});
