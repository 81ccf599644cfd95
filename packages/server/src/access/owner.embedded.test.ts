import { expect, test } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';

const t = useServer({ KINDGI_API_TOKEN: undefined });
const whoami = (token) => refusal(clientFor(t.server.apiUrl, token).identity.whoami());

test('a first admin token that was replaced stays dead after a start without KINDGI_API_TOKEN', async () => {
  const leaked = t.server.adminToken;
  await t.restart({ KINDGI_API_TOKEN: 'kgi_bt_made-up-replacement' });
  await t.restart({ KINDGI_API_TOKEN: undefined });
  expect([await whoami(leaked), await whoami(t.server.adminToken)]).toEqual([
    '401 auth-missing',
    'not refused',
  ]);
});
