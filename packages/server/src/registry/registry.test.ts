import { expect, test } from 'vitest';
import { all, refusal } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { auditedKinds, discard, keep, scheduledIds } from '../../testing/retention.ts';
import { REGISTRY_DOMAINS } from './domains.ts';

const t = useServer();

async function kindsAuditedBy(work) {
  const before = await auditedKinds(t.server.database, t.tenantId);
  await work();
  return (await auditedKinds(t.server.database, t.tenantId)).slice(before.length);
}

test.for(REGISTRY_DOMAINS)(
  '%s: a deleted entry is hidden at once, and purging it spares one registered anew',
  async (domain) => {
    const { registry, retention } = t.kindgi;
    const id = 'a/b?c#d%';
    await keep(t.kindgi, domain, 0);
    const recordId = await discard(t.kindgi, domain, id);
    expect(await refusal(registry.get(domain, id))).toBe('404 registry-entry-not-found');
    expect((await registry.list(domain)).data).toEqual([]);

    const anew = await registry.register(domain, { id, spec: { n: 2 } });
    expect(await refusal(registry.reinstate(domain, id))).toBe('409 already-registered');
    expect(await scheduledIds(t.kindgi)).toEqual([recordId]);
    expect((await retention.sweep()).totalPurged).toBe(1);
    expect(await registry.get(domain, id)).toEqual(anew);
  },
);

test('a reinstated entry is as it was, and is no longer scheduled', async () => {
  const { registry } = t.kindgi;
  await keep(t.kindgi, '*', 0);
  await discard(t.kindgi, 'provider', 'p');
  const entry = await registry.register('provider', { id: 'p', spec: { region: 'eu' } });
  await registry.unregister('provider', 'p');
  expect(await registry.reinstate('provider', 'p')).toEqual(entry);
  expect(await scheduledIds(t.kindgi)).not.toContain(entry.recordId);
});

test('versions are deleted one at a time, and never by a guess', async () => {
  const { registry } = t.kindgi;
  for (const version of ['1', '2', '3']) await registry.register('agent', { id: 'a', version, spec: {} });
  await expect(registry.unregister('agent', 'a')).rejects.toThrow('`version` is required');
  await registry.unregister('agent', 'a', { version: '3' });
  expect((await registry.get('agent', 'a')).version).toBe('2');
  expect((await all(registry.list('agent', { limit: 1 }))).map(({ version }) => version)).toEqual(['1', '2']);
});

test('of several registrations of one id at once, one is taken', async () => {
  const outcomes = await Promise.all(
    [1, 2, 3].map(() => refusal(t.kindgi.registry.register('tool', { id: 't', spec: {} }))),
  );
  expect(outcomes.sort()).toEqual(['409 already-registered', '409 already-registered', 'not refused']);
});

test.for([
  ['secret', { spec: { value: 'made-up' } }, 'spec.value'],
  ['provider', { version: '1' }, 'version'],
  ['agent', { orgId: 'north' }, 'orgId'],
  ['env', { orgId: 'unknown' }, 'orgId'],
  ['run', {}, 'domain'],
])('a %s with %j is refused', async ([domain, body, field]) => {
  await expect(t.kindgi.registry.register(domain, { id: 'x', spec: {}, ...body })).rejects.toThrow(
    `\`${field}\``,
  );
});

test('changes to env values and secrets are audited', async () => {
  const kinds = await kindsAuditedBy(async () => {
    for (const domain of ['env', 'secret', 'tool']) await discard(t.kindgi, domain, 'x');
  });
  expect(kinds).toEqual(['env-set', 'env-deleted', 'secret-set', 'secret-revoked']);
});

test("unregistering a service account stops its keys for good, and nobody else's", async () => {
  const { registry, tokens } = t.kindgi;
  const mint = (kind, id) => tokens.mint({ for: { kind, id } });
  const whoami = ({ token }) => refusal(clientFor(t.server.apiUrl, token).identity.whoami());
  expect(await refusal(mint('service-account', 'bot'))).toBe('404 principal-not-found');
  const namesake = await mint('user', 'bot');

  const keys = [];
  const kinds = await kindsAuditedBy(async () => {
    await registry.register('service_account', { id: 'bot', spec: {} });
    keys.push(await mint('service-account', 'bot'), await mint('service-account', 'bot'));
    await registry.unregister('service_account', 'bot');
  });
  await registry.reinstate('service_account', 'bot');

  expect(await Promise.all([...keys, namesake].map(whoami))).toEqual([
    '401 auth-revoked',
    '401 auth-revoked',
    'not refused',
  ]);
  expect(kinds).toEqual([
    'service-account-created',
    'api-key-minted',
    'service-account-granted',
    'api-key-minted',
    'api-key-revoked',
    'api-key-revoked',
    'service-account-ungranted',
    'service-account-unregistered',
  ]);
});

test("a person's access is audited as their first key gives it and their last ends it", async () => {
  const { tokens } = t.kindgi;
  const kinds = await kindsAuditedBy(async () => {
    const mint = () => tokens.mint({ for: { kind: 'user', id: 'staff-1' } });
    for (const { tokenId } of [await mint(), await mint()]) await tokens.revoke(tokenId);
  });
  expect(kinds.filter((kind) => kind.startsWith('person-'))).toEqual([
    'person-added',
    'person-granted',
    'person-ungranted',
  ]);
  expect(kinds.at(-1)).toBe('person-ungranted');
});
