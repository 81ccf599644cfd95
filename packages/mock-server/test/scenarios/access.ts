import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const access: Scenario = async ({ kindgi }) => {
  await kindgi.probes.health();
  await kindgi.probes.ready();
  await kindgi.identity.whoami();
  await kindgi.tenants.create({ name: 'second' });
  const { tokenId } = await kindgi.tokens.mint({
    label: 'worker',
    expiresAt: '2999-01-01T00:00:00Z',
  });
  await kindgi.tokens.revoke(tokenId);
  expect(await kindgi.tokens.get(tokenId)).toHaveProperty('revokedAt');
  await kindgi.tokens.list({ limit: 1 });
};

export default access;
