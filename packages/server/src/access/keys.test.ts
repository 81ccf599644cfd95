import { expect, test } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { ownerOf } from '../../testing/proof.ts';
import { after, DAY, HOUR } from '../clock.ts';

const t = useServer();
const withKey = ({ token }) => clientFor(t.server.apiUrl, token);
const oldestKey = async ({ tokens }) => (await tokens.list()).data.at(-1);

test('no key can revoke the first admin token, which alone makes tenants', async () => {
  const owner = ownerOf(t);
  const { tokenId } = await oldestKey(owner);
  for (const { tokens } of [owner, withKey(await owner.tokens.mint({ role: 'admin' }))])
    await expect(tokens.revoke(tokenId)).rejects.toThrow('KINDGI_API_TOKEN');
  expect(await refusal(t.newTenant())).toBe('not refused');
});

test("a tenant's last working admin key can't be revoked, by itself or with its service account", async () => {
  const { tokens, registry } = t.kindgi;
  const { tokenId } = await oldestKey(t.kindgi);
  await tokens.mint({ role: 'member' });
  await tokens.mint({ role: 'admin', expiresAt: after(new Date(), HOUR).toISOString() });
  await t.advance(DAY);
  await expect(tokens.revoke(tokenId)).rejects.toThrow('no working admin key');

  await registry.register('service_account', { id: 'bot', spec: {} });
  const bot = withKey(await tokens.mint({ role: 'admin', for: { kind: 'service-account', id: 'bot' } }));
  await tokens.revoke(tokenId);
  expect(await refusal(bot.registry.unregister('service_account', 'bot'))).toBe('403 permission-denied');
  expect((await bot.identity.whoami()).tenantAdmin).toBe(true);
});

test('of admins who all revoke their own keys at once, one stays', async () => {
  const keys = [{ ...(await oldestKey(t.kindgi)), token: t.token }];
  for (const id of ['a', 'b', 'c'])
    keys.push(await t.kindgi.tokens.mint({ role: 'admin', for: { kind: 'user', id } }));
  const outcomes = await Promise.all(keys.map((key) => refusal(withKey(key).tokens.revoke(key.tokenId))));
  expect(outcomes.filter((outcome) => outcome !== 'not refused')).toEqual(['403 permission-denied']);
});
