import fc from 'fast-check';
import { expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { dump, rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { discard, discardMany, keep, scheduledIds } from '../../testing/retention.ts';
import { DAY, HOUR } from '../clock.ts';
import { dataMap } from '../data-map/index.ts';
import { sql } from '../db/sql.ts';
import { DOMAINS } from './domain.ts';
import { graceOf } from './grace.ts';
import { sources } from './sources.ts';

const t = useServer({ KINDGI_RUN_RETENTION_MAX_DAYS: '2' });

const inTables = async (...needles) =>
  [...new Set((await rowsHolding(t.server.database, ...needles)).map((row) => row.split(' ')[0]))].sort();

test('every domain has records to purge, and the data map names no other', () => {
  const swept = new Set(sources.map(({ domain }) => domain));
  expect([...swept].sort()).toEqual(DOMAINS.toSorted());
  expect(dataMap.filter(({ domain }) => domain && !swept.has(domain))).toEqual([]);
});

test('a record is listed with its policy and time, and purged once its grace has passed', async () => {
  const { retention } = t.kindgi;
  await keep(t.kindgi, 'provider', 3600);
  const id = await discard(t.kindgi, 'provider', 'old');
  const { data, unpolicedDomains } = await retention.scheduled();
  expect(data).toMatchObject([
    {
      domain: 'provider',
      id,
      label: 'old',
      pastGrace: false,
      policyId: 'keep-provider',
      policyVersion: '1.0.0',
    },
  ]);
  expect(Date.parse(data[0].purgeAt) - Date.parse(data[0].unregisteredAt)).toBe(HOUR);
  expect(unpolicedDomains).toEqual(DOMAINS.filter((domain) => domain !== 'provider' && domain !== 'run'));
  expect((await retention.sweep()).totalPurged).toBe(0);

  await t.advance(HOUR);
  expect(await retention.sweep({ domain: 'provider' })).toEqual({
    perDomain: [{ domain: 'provider', purged: 1, remaining: 0, policyId: 'keep-provider' }],
    totalPurged: 1,
  });
  expect(await inTables(id)).not.toContain('registry_entries');
  expect(t.logs.join()).toContain(`tenant ${t.tenantId}: purged 1 (provider 1)`);
  expect(
    await t.server.database.query(
      sql`select detail from audit_events where tenant_id = ${t.tenantId} and kind = 'retention:purge'`,
    ),
  ).toMatchObject([
    {
      detail: {
        domain: 'provider',
        count: 1,
        ids: [id],
        deletedTo: data[0].unregisteredAt,
        policyId: 'keep-provider',
      },
    },
  ]);
});

test("with no policy, the server's limit purges a run by when it finished", async () => {
  const { runs, retention } = t.kindgi;
  const waiting = await begin(t.kindgi, { flow: 'slow' });
  await runs.suspend(waiting.id, {});
  const run = await begin(t.kindgi, { flow: 'quick', input: 'lemurword' });
  await runs.end(run.id, { status: 'completed', records: [{ type: 'snapshot', state: 'lemurword' }] });
  await t.advance(2 * DAY);
  await runs.cancel(waiting.id);

  const [item, ...others] = (await retention.scheduled({ pastGraceOnly: true })).data;
  expect([item.id, item.limitApplied, item.graceSeconds, item.policyId, others]).toEqual([
    run.id,
    true,
    172_800,
    undefined,
    [],
  ]);
  expect((await retention.sweep()).perDomain).toEqual([
    { domain: 'run', purged: 1, remaining: 0, limitApplied: true },
  ]);
  expect(await refusal(runs.get(run.id))).toBe('404 run-not-found');
  expect(await inTables(run.id, 'lemurword')).toEqual(['audit_events']);
  expect((await runs.get(waiting.id)).status).toBe('cancelled');
});

test('deleted and expired facts go with every revision, but never under hold', async () => {
  const { memory, retention } = t.kindgi;
  await keep(t.kindgi, 'memory', 0);
  const deleted = await remember(t.kindgi, 'tapir-id', 'tapirword');
  await memory.facts.supersede(deleted.id, { content: 'tapirword again' });
  await memory.facts.delete(deleted.id);
  await remember(t.kindgi, 'tapir-id', 'tapirword', { retention: { keepDays: 1 } });
  await remember(t.kindgi, 'bo', 'heldword', { retention: { keepDays: 1, legalHold: true } });
  await remember(t.kindgi, 'bo', 'liveword', { retention: { keepDays: 9 } });
  await t.advance(DAY);

  expect(await scheduledIds(t.kindgi)).toHaveLength(2);
  expect((await retention.sweep()).totalPurged).toBe(2);
  expect(await inTables('tapirword', 'tapir-id')).toEqual([]);
  expect(await rowsHolding(t.server.database, 'heldword', 'liveword')).toHaveLength(2);
});

test('a deleted conversation goes with its messages and leaves its runs; an erased one is not listed', async () => {
  await keep(t.kindgi, 'conversation', 0);
  const run = await turn(t.kindgi, { participantId: 'cy' }, 'ibexword');
  const erased = await turn(t.kindgi, { participantId: 'di' });
  for (const { agent } of [run, erased]) await t.kindgi.conversations.unregister(agent.conversationId);
  await erase(t.kindgi, participant('di'));

  expect(await scheduledIds(t.kindgi, { domain: 'conversation' })).toEqual([run.agent.conversationId]);
  await t.kindgi.retention.sweep();
  expect(await inTables('ibexword')).toEqual(['kernel_journal_payloads', 'kernel_run_contents']);
});

test('revoked and expired keys are purged, and working ones are not', async () => {
  const { tokens, retention } = t.kindgi;
  await keep(t.kindgi, 'api_key', 0);
  const revoked = await tokens.mint();
  await tokens.revoke(revoked.tokenId);
  await tokens.mint({ expiresAt: new Date(Date.parse(revoked.createdAt) + HOUR).toISOString() });
  await tokens.mint({ expiresAt: '2999-01-01T00:00:00Z' });
  await t.advance(HOUR);
  expect((await retention.sweep()).totalPurged).toBe(2);
  expect((await tokens.list()).data.map(({ expiresAt }) => expiresAt)).toEqual([
    '2999-01-01T00:00:00.000Z',
    undefined,
  ]);
});

test('an org waits for its dependants, and goes in the same sweep as the last', async () => {
  const { registry, retention } = t.kindgi;
  await keep(t.kindgi, '*', 0);
  await registry.register('org', { id: 'north', spec: {} });
  await registry.register('mcp_endpoint', { id: 'crm', orgId: 'north', spec: {} });
  await registry.unregister('org', 'north');
  expect((await retention.scheduled()).data).toMatchObject([{ pastGrace: false, waitsForDependants: true }]);
  expect((await retention.sweep()).totalPurged).toBe(0);

  await registry.unregister('mcp_endpoint', 'crm');
  expect((await retention.sweep({ domain: 'org' })).perDomain).toMatchObject([{ purged: 0, remaining: 0 }]);
  expect(await scheduledIds(t.kindgi, { pastGraceOnly: true })).toHaveLength(2);
  expect((await retention.sweep()).totalPurged).toBe(2);
});

test('a list is paged per domain, and a sweep says what remains', async () => {
  const { retention } = t.kindgi;
  await keep(t.kindgi, '*', 0);
  await discardMany(t.server.database, t.tenantId, 10_600);
  for (const id of ['a', 'b', 'c']) await discard(t.kindgi, 'tool', id);
  const first = await retention.scheduled({ limit: 2 });
  const second = await retention.scheduled({ limit: 2, cursor: first.nextCursor });
  expect([first, second].map(({ data }) => data.map(({ domain }) => domain).join())).toEqual([
    'tool,tool,provider,provider',
    'tool,provider,provider',
  ]);

  expect((await retention.sweepDomain('provider', { maxPerDomain: 10_000 })).perDomain).toMatchObject([
    { purged: 10_000, remaining: 600 },
  ]);
  expect(new Set(await scheduledIds(t.kindgi, { limit: 100 })).size).toBe(603);
  expect((await retention.sweep({ domain: 'provider' })).perDomain).toMatchObject([
    { purged: 500, remaining: 100 },
  ]);
});

test('records whose purge fails stay and are audited, and the rest still go', async ({ onTestFinished }) => {
  const { database } = t.server;
  await keep(t.kindgi, 'provider', 0);
  await discardMany(database, t.tenantId, 40);
  await database.script(`
    create function refuse() returns trigger language plpgsql as $$ begin raise exception 'quoting %', 'secretword'; end $$;
    create trigger refuse before delete on registry_entries for each row when (old.name in ('p1', 'p2', 'p17')) execute function refuse()`);
  const mend = () => database.script('drop function if exists refuse cascade');
  onTestFinished(mend);

  expect((await t.kindgi.retention.sweep({ domain: 'provider', maxPerDomain: 2 })).perDomain).toMatchObject([
    { purged: 2, failed: 2 },
  ]);
  expect((await t.kindgi.retention.sweep({ domain: 'provider' })).perDomain).toMatchObject([
    { purged: 35, remaining: 3, failed: 3 },
  ]);
  const failures = await database.query(sql`
    select detail from audit_events where tenant_id = ${t.tenantId} and kind = 'retention:purge' and outcome = 'failed' order by id offset 2`);
  expect(failures.map(({ detail }) => [detail.ids, detail.evidence.error])).toEqual(
    (await scheduledIds(t.kindgi)).map((id) => [[id], 'sqlstate-P0001']),
  );
  expect(t.logs.join()).not.toContain('secretword');
  await mend();
  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(3);
});

test('a misspelt or empty domain, or a forged cursor, is refused and purges nothing', async () => {
  await keep(t.kindgi, '*', 0);
  const id = await discard(t.kindgi, 'provider', 'old');
  const bodies = [
    { domain: 'providers' },
    { domain: '' },
    { domain: null },
    { domain: '*' },
    { domian: 'run' },
    { maxPerDomain: 0 },
  ];
  const cursors = ['x', ...[{}, [], { run: ['now', 1] }].map((key) => btoa(JSON.stringify(key)))];
  const answers = await Promise.all([
    ...bodies.map((body) => t.fetch('/v1/retention/sweep', { method: 'POST', body: JSON.stringify(body) })),
    ...['/providers', '/*', '/', '?domain=run'].map((end) =>
      t.fetch(`/v1/retention/sweep${end}`, { method: 'POST' }),
    ),
    ...['domain=', ...cursors.map((cursor) => `cursor=${cursor}`)].map((query) =>
      t.fetch(`/v1/retention/scheduled?${query}`),
    ),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 400));
  expect(await scheduledIds(t.kindgi)).toEqual([id]);
});

const DELETE_ONE = {
  tool: (kindgi, name) => discard(kindgi, 'tool', name),
  env: (kindgi, name) => discard(kindgi, 'env', name, 'north'),
  run: async (kindgi) => (await turn(kindgi, { flow: 'f' })).id,
  memory: async (kindgi) => (await kindgi.memory.facts.delete((await remember(kindgi, 'ada', 'x')).id)).id,
  async conversation({ conversations }) {
    return (
      await conversations.unregister((await conversations.open({ agentId: 'a', agentVersion: '1' })).id)
    ).id;
  },
};

test('a sweep purges exactly what was listed as past its grace, which is what the policies say', async () => {
  const domains = Object.keys(DELETE_ONE);
  const graces = fc.dictionary(
    fc.constantFrom(...domains, 'org', '*'),
    fc.constantFrom(-1, 0, 43_200, 129_600, 900_000),
    { size: 'medium' },
  );
  const deletes = fc.array(fc.record({ domain: fc.constantFrom(...domains), daysAfter: fc.nat(1) }), {
    minLength: 3,
    maxLength: 8,
  });
  const property = fc.asyncProperty(
    graces,
    deletes,
    fc.option(fc.constantFrom(...domains, 'org'), { nil: undefined, freq: 2 }),
    async (graces, deletes, only) => {
      const { kindgi, tenantId } = await t.newTenant();
      const policies = [];
      for (const [domain, graceSeconds] of Object.entries(graces)) {
        if ((await refusal(keep(kindgi, domain, graceSeconds))) === 'not refused')
          policies.push({ domain, graceSeconds, policyId: domain, policyVersion: '1.0.0' });
      }
      await kindgi.registry.register('org', { id: 'north', spec: {} });
      const records = [];
      for (const [index, { domain, daysAfter }] of deletes.entries()) {
        records.push({ domain, id: await DELETE_ONE[domain](kindgi, `n${index}`), age: 0 });
        await t.advance(daysAfter * DAY);
        for (const record of records) record.age += daysAfter * 86_400;
      }
      const org = { domain: 'org', id: (await kindgi.registry.unregister('org', 'north')).recordId, age: 0 };
      const isDue = ({ domain, age }) => {
        const { graceSeconds = -1 } = graceOf(domain, policies, { run: 172_800 }) ?? {};
        return (only ?? domain) === domain && graceSeconds >= 0 && age >= graceSeconds;
      };
      const orgIsFree = records.every((record) => record.domain !== 'env' || isDue(record));
      const due = [...records, ...(orgIsFree ? [org] : [])]
        .filter(isDue)
        .map(({ id }) => id)
        .sort();

      const listed = await all(kindgi.retention.scheduled({ pastGraceOnly: true, limit: 2, domain: only }));
      const { totalPurged } = await kindgi.retention.sweep({ domain: only });
      const rows = (await dump(t.server.database))
        .filter((row) => row.includes(tenantId) && !row.startsWith('audit_events'))
        .join();
      const gone = [...records, org].map(({ id }) => id).filter((id) => !rows.includes(`"id":"${id}"`));
      expect([listed.map(({ id }) => id).sort(), gone.sort(), totalPurged]).toEqual([due, due, due.length]);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 15 });
});
