import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { discard, discardMany, keep, scheduledIds } from '../../testing/retention.ts';
import { DAY, HOUR, MINUTE } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { readSettings } from '../settings/index.ts';
import { retentionLifecycle } from './index.ts';

const t = useServer({ KINDGI_RETENTION_SWEEP_INTERVAL_MS: String(HOUR) });

const logged = (pattern) =>
  t.logs.map((line) => JSON.parse(line).message).filter((message) => message.match(pattern));

async function withOneDue({ kindgi }) {
  await keep(kindgi, 'provider', 0);
  await discard(kindgi, 'provider', 'old');
}

test('rounds keep to the interval, and sweep every tenant', async () => {
  // The round that was due at the start.
  await t.advance(0);
  const tenants = [t, await t.newTenant()];
  for (const tenant of tenants) await withOneDue(tenant);
  await t.advance(30 * MINUTE);
  expect(await scheduledIds(t.kindgi)).toHaveLength(1);
  await t.advance(30 * MINUTE);
  for (const { tenantId } of tenants)
    expect(logged(tenantId)).toEqual([`tenant ${tenantId}: purged 1 (provider 1)`]);
  expect(logged('were missed')).toEqual([]);
});

test('after downtime one round catches up, and warns once of the missed ones', async () => {
  for (const tenant of [t, await t.newTenant()]) await withOneDue(tenant);
  await t.restart({ KINDGI_PASSIVE: 'on' });
  await t.advance(3 * DAY);
  await t.restart({ KINDGI_PASSIVE: undefined });
  await t.advance(0);
  expect(await scheduledIds(t.kindgi)).toEqual([]);
  await t.advance(HOUR);
  expect(logged('were missed')).toEqual([
    'purged rows more than 24 h past their retention limit (provider 2, the oldest 72 h past it): retention rounds were missed',
  ]);
});

test('a round goes on until nothing due is left', async () => {
  await keep(t.kindgi, 'provider', 0);
  await discardMany(t.server.database, t.tenantId, 12_000);
  await t.advance(HOUR);
  expect(logged(t.tenantId)).toEqual([`tenant ${t.tenantId}: purged 12000 (provider 12000)`]);
});

test('a tenant whose sweep fails is skipped, and tried again at the next check', async () => {
  const later = await t.newTenant();
  for (const tenant of [t, later]) await withOneDue(tenant);
  // With no audit trail for it, not even a failure can be recorded.
  await t.server.database.script(`
    alter table audit_events add constraint broken check (tenant_id <> '${t.tenantId}' or kind <> 'retention:purge')`);
  await t.advance(HOUR);
  expect(await scheduledIds(later.kindgi)).toEqual([]);
  expect(await scheduledIds(t.kindgi)).toHaveLength(1);
  expect(logged(t.tenantId)).toEqual([expect.stringContaining('the sweep failed')]);

  await t.server.database.script('alter table audit_events drop constraint broken');
  await t.advance(MINUTE);
  expect(await scheduledIds(t.kindgi)).toEqual([]);
});

test('expired idempotency answers are deleted within the hour, and others are not', async () => {
  const count = async () =>
    (await t.server.database.one(sql`select count(*) from idempotency_keys where tenant_id = ${t.tenantId}`))
      .count;
  await t.kindgi.tokens.mint({}, { idempotencyKey: 'one' });
  await t.advance(DAY - HOUR);
  expect(await count()).toBe(1);
  await t.advance(HOUR);
  expect(await count()).toBe(0);
});

test.for([
  [
    undefined,
    undefined,
    'manual (POST /v1/retention/sweep; KINDGI_RETENTION_SWEEP_INTERVAL_MS purges on its own)',
  ],
  ['60000', undefined, 'purges deleted rows past their grace every 1 min'],
  ['3600000', '90', 'every 1 h; the limit for runs: 90 days'],
])('the banner for an interval of %s and a limit of %s', ([interval, days, line]) => {
  const settings = readSettings({
    KINDGI_RETENTION_SWEEP_INTERVAL_MS: interval,
    KINDGI_RUN_RETENTION_MAX_DAYS: days,
  });
  expect(retentionLifecycle.banner({ settings })[0]).toBe(`Retention: ${line}`);
});

test('an interval under a minute, or a limit that is not whole days, stops the start', () => {
  expect(() => readSettings({ KINDGI_RETENTION_SWEEP_INTERVAL_MS: '59999' })).toThrow(
    'KINDGI_RETENTION_SWEEP_INTERVAL_MS must be at least 60000 milliseconds. Got 59999.',
  );
  for (const days of ['0', '1.5', '90d'])
    expect(() => readSettings({ KINDGI_RUN_RETENTION_MAX_DAYS: days })).toThrow(
      'KINDGI_RUN_RETENTION_MAX_DAYS',
    );
});
