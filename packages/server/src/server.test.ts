import { expect, test } from 'vitest';
import { begin, participant, refusal, remember } from '../testing/actions.ts';
import { clientFor, useServer } from '../testing/harness.ts';
import { sql } from './db/sql.ts';

const t = useServer();

test('the tenant, the keys and the records are the same after a restart', async () => {
  const { tenantId } = t.server;
  const fact = await remember(t.kindgi, 'ada', 'still here');
  await t.restart();
  expect([t.server.tenantId, await t.kindgi.memory.facts.read(fact.id)]).toEqual([tenantId, fact]);
});

test('a stop answers the requests under way', async () => {
  await begin(t.kindgi, { participantId: 'ada' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  const decisions = () =>
    t.server.database.query(
      sql`select from audit_events where tenant_id = ${t.tenantId} and detail->>'action' = 'memory.getErasure'`,
    );
  const held = t.kindgi.memory.erasures.get(id, { waitSeconds: 20 }, { timeoutMs: 15_000 });
  await expect.poll(decisions).toHaveLength(1);
  await t.restart();
  expect((await held).status).toBe('running');
});

test("a new KINDGI_API_TOKEN replaces the first admin token, but another key's secret is refused", async () => {
  const old = t.server.adminToken;
  await expect(t.restart({ KINDGI_API_TOKEN: t.token })).rejects.toThrow('KINDGI_API_TOKEN');
  await t.restart({ KINDGI_API_TOKEN: 'kgi_bt_a-new-made-up-secret' });
  expect(await refusal(clientFor(t.server.apiUrl, old).identity.whoami())).toBe('401 auth-missing');
});

test('a database that a newer program has migrated is refused', async () => {
  await t.server.database.query(sql`insert into schema_migrations values ('9999-future.sql')`);
  await expect(t.restart()).rejects.toThrow('newer than this program');
});
