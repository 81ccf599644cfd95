import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

export const sameForEveryTenant = ['registry.register', 'registry.list', 'retention.sweepDomain'];

const retention: Scenario = async ({ kindgi: { policies, registry, retention } }) => {
  const spec = { domain: '*', graceSeconds: 0, mode: 'purge' } as const;
  await policies.publish({ id: 'all', version: '1.0.0', kind: 'retention', spec, description: 'No grace' });
  await policies.publish({ id: 'all', version: '1.1.0', kind: 'retention', spec: { v: 1, doc: spec } });
  await policies.versions.unregister('all', '1.1.0');
  await policies.versions.get('all', '1.1.0');
  await policies.versions.list('all', { includeTombstoned: true, limit: 1 });
  await policies.versions.reinstate('all', '1.1.0');
  await policies.get('all');
  await policies.list({ kind: 'retention' });

  await registry.register('org', { id: 'north', spec: {} });
  await registry.register('env', { id: 'REGION', orgId: 'north', spec: { value: 'eu' } });
  await registry.register('agent', { id: 'support', version: '2.0.0', spec: {} });
  await registry.unregister('agent', 'support', { version: '2.0.0' });
  await registry.reinstate('agent', 'support');
  await registry.get('agent', 'support', { version: '2.0.0' });
  await registry.list('env');
  await registry.unregister('agent', 'support');
  await registry.unregister('org', 'north');

  expect((await retention.scheduled({ limit: 1 })).data).toHaveLength(2);
  expect(await retention.sweepDomain('agent', { maxPerDomain: 10 })).toMatchObject({ totalPurged: 1 });
  await retention.sweep();
};

export default retention;
