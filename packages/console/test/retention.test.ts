import { verifySignedExport } from '@kindgi/sdk';
import { expect, test } from 'vitest';
import { sql } from '../../server/src/db/sql.ts';
import { erase, participant, turn } from '../../server/testing/actions.ts';
import { discard, discardMany, keep, scheduledIds } from '../../server/testing/retention.ts';
import { driveConsole } from './browser.ts';

const c = driveConsole({ KINDGI_RUN_RETENTION_MAX_DAYS: '90', KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });
const { t } = c;

const DAY = 86_400;
const choose = (field, label) => c.page.getByLabel(field).selectOption({ label });
const policies = async () =>
  (await t.kindgi.policies.list()).data.map(({ id, version, spec }) => [
    id,
    version,
    spec.domain,
    spec.graceSeconds,
  ]);

test('a policy is published as its sentence says, and changing it publishes the next version', async () => {
  await c.signIn('/policies');
  await c.see('No policies for deleted data yet');
  await c.press('Publish policy');
  await c.see('What is the policy about?');
  await c.inspect('policy-kind');
  await c.page.getByRole('main').getByRole('link', { name: 'Deleted data' }).click();
  await c.see('Deleted records are purged for good after 30 days.');
  await c.see('This purges finished runs');
  await c.inspect('policy-form');
  await c.press('Publish');
  await c.see('retention.all, version 1.0.0');
  expect(await policies()).toEqual([['retention.all', '1.0.0', '*', 30 * DAY]]);

  await c.press('Change');
  await choose('How long to keep them', 'Another number of days…');
  await c.page.getByLabel('Days', { exact: true }).fill('45');
  await c.press('Publish next version');
  await c.see('retention.all, version 1.1.0');
  expect(await policies()).toEqual([['retention.all', '1.1.0', '*', 45 * DAY]]);
});

test('a policy over the server’s limit is refused with the reason, and a retired version’s number is not reused', async () => {
  await keep(t.kindgi, 'run', DAY);
  await keep(t.kindgi, 'run', DAY, '1.9.0');
  await t.kindgi.policies.versions.unregister('keep-run', '1.9.0');
  await c.signIn('/policies/publish/deleted-data');
  await choose('Which records', 'Deleted runs');
  await choose('How long to keep them', 'Keep forever');
  await c.press('Publish next version');
  expect(await c.page.getByRole('alert').innerText()).toContain('90 days');
  await choose('How long to keep them', 'Purge right away');
  await c.press('Publish next version');
  await c.see('keep-run, version 1.10.0');
  expect(await policies()).toEqual([['keep-run', '1.10.0', 'run', 0]]);
});

test('two policies for one domain are warned of, and retiring one says what takes over', async () => {
  await keep(t.kindgi, '*', 0);
  await keep(t.kindgi, 'provider', DAY);
  await keep(t.kindgi, 'provider', 365 * DAY, '2.0.0');
  await keep(t.kindgi, 'tool', 7 * DAY);
  await t.server.database.query(sql`
    update policies set domain = 'provider', spec = '{"domain":"provider","graceSeconds":604800,"mode":"purge"}'
    where tenant_id = ${t.tenantId} and policy_id = 'keep-tool'`);
  await c.signIn('/policies');
  await c.see('2 policies cover “Removed model providers”');
  await c.inspect('policies');
  await c.press('Retire…', c.page.getByRole('row', { name: 'keep-tool' }));
  await c.press('Retire');
  await c.page.getByText('2 policies cover').waitFor({ state: 'detached' });
  await c.press('Retire…', c.page.getByRole('row', { name: 'keep-provider' }));
  await c.see('“Removed model providers are purged for good right away.”');
  await c.press('Retire');
  await expect.poll(policies).toEqual([['keep-*', '1.0.0', '*', 0]]);
});

test('deleted data says when each record goes and why, and a purge first says how much', async () => {
  await c.signIn('/deleted');
  await c.see('Nothing is waiting to be purged');
  await keep(t.kindgi, 'provider', 0);
  await keep(t.kindgi, 'tool', 5 * DAY);
  for (const name of ['eu-models', 'trial-models']) await discard(t.kindgi, 'provider', name);
  for (const name of ['refund', 'track-parcel', 'rebook']) await discard(t.kindgi, 'tool', name);
  await turn(t.kindgi, { participantId: 'ada' });
  await c.page.reload();
  expect(await c.page.getByRole('row', { name: 'Deleted runs' }).innerText()).toMatch(
    /No policy\s+grace 90d, this server's limit/,
  );
  expect(await c.page.locator('.chart dd').allInnerTexts()).toEqual(['2', '0', '3', '0', '1', '0', '0']);
  await c.see('KINDGI_RETENTION_SWEEP_INTERVAL_MS');
  await c.inspect('deleted');
  await c.press("Purge what's due now");
  await c.see('2 records will be purged for good');
  await c.inspect('deleted-confirm');
  expect(await scheduledIds(t.kindgi)).toHaveLength(6);
  await c.press('Purge for good');
  await c.see('2 records purged');
  expect(await scheduledIds(t.kindgi)).toHaveLength(4);
});

test('a backlog past one page and one sweep is counted and purged in full', async () => {
  await keep(t.kindgi, 'provider', 0);
  await discardMany(t.server.database, t.tenantId, 10_050);
  await c.signIn('/deleted');
  await c.see('Only the 100 listed below');
  await c.press('Show more');
  await c.see('Only the 200 listed below');
  await c.press("Purge what's due now");
  await c.see('10,050 records will be purged');
  await c.press('Purge for good');
  await c.see('10,050 records purged');
  expect(await scheduledIds(t.kindgi)).toEqual([]);
});

test('evidence is filtered, and its signed export holds what the filter matches', async () => {
  await turn(t.kindgi, { participantId: 'ada' });
  await erase(t.kindgi, participant('ada'));
  await c.signIn('/evidence');
  await c.page.locator('summary', { hasText: 'Erasure completed' }).click();
  await c.inspect('evidence');
  await choose('Kind of event', 'Erasure completed');
  await c.page.getByLabel('To', { exact: true }).fill(new Date().toISOString().slice(0, 10));
  await c.press('Apply filters');
  await expect.poll(() => c.page.locator('tbody tr').count()).toBe(1);
  const { body } = await verifySignedExport(JSON.parse(await c.download('Export signed copy')));
  expect(body.records.map(({ kind }) => kind)).toEqual(['erasure-completed']);
  await c.page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await c.press('Apply filters');
  await c.see('No events match');
});
