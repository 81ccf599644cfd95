import { expect, test } from 'vitest';
import { all, refusal } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { auditedKinds, discard, keep } from '../../testing/retention.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

const spec = { domain: 'provider', graceSeconds: 60, mode: 'purge' };
const publish = (changes) =>
  t.kindgi.policies.publish({ id: 'p', version: '1.0.0', kind: 'retention', spec, ...changes });
const errorOf = async (changes) => {
  const body = JSON.stringify({ id: 'p', version: '1.0.0', kind: 'retention', spec, ...changes });
  return (await (await t.fetch('/v1/policies', { method: 'POST', body })).json()).error;
};

test('the highest active version applies, counted as numbers', async () => {
  const { policies } = t.kindgi;
  for (const version of ['1.9.0', '1.10.0', '1.2.0']) await publish({ version });
  expect((await policies.get('p')).version).toBe('1.10.0');

  await policies.versions.unregister('p', '1.10.0');
  expect((await policies.list()).data).toMatchObject([{ id: 'p', version: '1.9.0', spec }]);
  const versions = async (query) =>
    (await all(policies.versions.list('p', { limit: 1, ...query }))).map(({ version }) => version);
  expect(await versions()).toEqual(['1.9.0', '1.2.0']);
  expect(await versions({ includeTombstoned: true })).toEqual(['1.10.0', '1.9.0', '1.2.0']);
  expect(await policies.versions.get('p', '1.10.0')).toHaveProperty('unregisteredAt');

  expect(await policies.versions.reinstate('p', '1.10.0')).toMatchObject({ wasTombstoned: true });
  expect(await policies.versions.reinstate('p', '1.10.0')).toMatchObject({ wasTombstoned: false });
  expect((await auditedKinds(t.server.database, t.tenantId)).slice(-3)).toEqual([
    'policy-published',
    'policy-unregistered',
    'policy-reinstated',
  ]);
});

test('a policy with no active version is gone, and a purged one was never there', async () => {
  const { policies, retention } = t.kindgi;
  await publish({ spec: { ...spec, domain: 'flow' } });
  await policies.versions.unregister('p', '1.0.0');
  expect(await refusal(policies.get('p'))).toBe('410 policy-gone');
  expect(await refusal(policies.versions.unregister('p', '1.0.0'))).toBe('404 policy-not-found');
  expect(await refusal(publish())).toBe('409 policy-already-registered');
  expect((await policies.list()).data).toEqual([]);
  expect((await policies.list({ includeRetired: true })).data).toHaveLength(1);

  await keep(t.kindgi, 'policy', 0);
  expect((await retention.sweep()).totalPurged).toBe(1);
  expect(await refusal(policies.get('p'))).toBe('404 policy-not-found');
  expect(await refusal(policies.versions.reinstate('p', '1.0.0'))).toBe('404 policy-not-found');
});

test('a list is narrowed by kind, and by a prefix that is no pattern', async () => {
  for (const id of ['a_b', 'a-b', 'a_c']) await publish({ id, kind: 'hitl', spec: { any: 'thing' } });
  await publish({ id: 'a_d' });
  const ids = async (query) =>
    (await all(t.kindgi.policies.list({ limit: 1, ...query }))).map(({ id }) => id);
  expect(await ids({ name: 'a_' })).toEqual(['a_b', 'a_c', 'a_d']);
  expect(await ids({ kind: 'retention' })).toEqual(['a_d']);
});

test('a wrapped spec applies like a bare one, and is given back as it was sent', async () => {
  await publish({ spec: { v: 1, doc: spec } });
  await discard(t.kindgi, 'provider', 'old');
  expect((await t.kindgi.policies.get('p')).spec).toEqual({ v: 1, doc: spec });
  expect((await t.kindgi.retention.scheduled()).data).toMatchObject([{ policyId: 'p', graceSeconds: 60 }]);
});

test('of several policies published at once for a domain, one is taken', async () => {
  const outcomes = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((id) => refusal(publish({ id }))));
  expect(outcomes.sort()).toEqual([...Array(4).fill('409 policy-scope-taken'), 'not refused']);
});

test('a policy keeps to its domain, and is not reinstated over another', async () => {
  await publish();
  await t.kindgi.policies.versions.unregister('p', '1.0.0');
  expect(await errorOf({ version: '2.0.0', spec: { ...spec, domain: 'tool' } })).toMatchObject({
    code: 'policy-scope-changed',
    details: { scope: 'tool', previousScope: 'provider' },
  });
  expect(await refusal(publish({ version: '2.0.0', kind: 'hitl' }))).toBe('409 policy-scope-changed');
  await publish({ id: 'q' });
  expect(await errorOf({ id: 'r' })).toMatchObject({ details: { scope: 'provider', heldBy: 'q' } });
  expect(await refusal(t.kindgi.policies.versions.reinstate('p', '1.0.0'))).toBe('409 policy-scope-taken');
});

test.for([
  [{ spec: { ...spec, domain: 'blocks' } }, ['spec/domain']],
  [{ spec: { ...spec, domain: '' } }, ['spec/domain']],
  [{ spec: { ...spec, mode: 'archive' } }, ['spec/mode']],
  [{ spec: { ...spec, graceDays: 1 } }, ['spec/graceDays']],
  ...[-2, 1.5, '60', null, 1e18].map((graceSeconds) => [
    { spec: { ...spec, graceSeconds } },
    ['spec/graceSeconds'],
  ]),
  [{ spec: { doc: { ...spec, mode: undefined } } }, ['spec/doc/mode']],
  [{ spec: { v: 2, doc: spec } }, ['spec/v']],
  [{ spec: { doc: [] } }, ['spec/doc']],
  [{ tenantId: '00000000-0000-4000-8000-000000000000' }, ['tenantId']],
  [{ tenantId: 'acme', description: 'x'.repeat(2001) }, ['tenantId', 'description']],
  [{ spec: { ...spec, doc: spec } }, ['spec/domain']],
  [{ id: '', version: '1.0', kind: 'keep', spec: null }, ['id', 'version', 'kind', 'spec']],
])('body %# is refused, with the path of each fault', async ([changes, paths]) => {
  const { code, message, details } = await errorOf(changes);
  expect(code).toBe('validation-failed');
  expect(details.issues.map(({ path }) => path)).toEqual(paths);
  expect(message).toMatch(`policy.${paths[0]} `);
});

test('a kind that nothing applies is refused', async () => {
  expect(await refusal(publish({ kind: 'rate-limit' }))).toBe('400 kind-not-applied');
});

test('the longest grace still has a date', async () => {
  await keep(t.kindgi, 'provider', 31_557_600_000);
  await discard(t.kindgi, 'provider', 'old');
  expect((await t.kindgi.retention.scheduled()).data[0].purgeAt).toMatch(/^3\d{3}-/);
  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(0);
});

test('where two policies cover a domain, the list, the sweep and the log say which applies', async () => {
  await publish({ id: 'a', version: '1.9.0' });
  await publish({ id: 'b', version: '1.10.0', spec: { ...spec, domain: 'tool', graceSeconds: 0 } });
  await t.server.database.query(sql`update policies set domain = 'provider' where tenant_id = ${t.tenantId}`);
  await discard(t.kindgi, 'provider', 'old');

  const conflicts = [{ domain: 'provider', policyIds: ['a', 'b'], appliedPolicyId: 'b' }];
  expect(await t.kindgi.retention.scheduled()).toMatchObject({ conflicts, data: [{ policyId: 'b' }] });
  expect(await t.kindgi.retention.sweep()).toMatchObject({ conflicts, totalPurged: 1 });
  expect(t.logs.map((line) => JSON.parse(line).message)).toContainEqual(
    expect.stringContaining('"b" applies'),
  );
});

test("the server's limit refuses a longer policy for runs, also on reinstating, but not one for *", async ({
  onTestFinished,
}) => {
  await keep(t.kindgi, 'run', -1);
  await t.kindgi.policies.versions.unregister('keep-run', '1.0.0');
  await t.restart({ KINDGI_RUN_RETENTION_MAX_DAYS: '90' });
  onTestFinished(() => t.restart({ KINDGI_RUN_RETENTION_MAX_DAYS: undefined }));

  expect(await errorOf({ spec: { ...spec, domain: 'run', graceSeconds: 31_536_000 } })).toMatchObject({
    code: 'retention-over-limit',
    message: '`graceSeconds` 31536000 (365 days) is over the retention limit for `run` rows, 90 days.',
    details: { domain: 'run', graceSeconds: 31_536_000, limitSeconds: 7_776_000 },
  });
  expect(await refusal(t.kindgi.policies.versions.reinstate('keep-run', '1.0.0'))).toBe(
    '400 retention-over-limit',
  );
  expect(await refusal(keep(t.kindgi, 'run', 7_776_000, '2.0.0'))).toBe('not refused');
  expect(await refusal(keep(t.kindgi, '*', -1))).toBe('not refused');
});
