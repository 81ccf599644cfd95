import { createClient } from '@kindgi/sdk';
import { expect, test } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { HOUR, MINUTE } from '../clock.ts';
import { sql } from '../db/sql.ts';

const t = useServer({ KINDGI_DEV: 'true' });

const session = (method, headers) => fetch(`${t.server.apiUrl}/console/session`, { method, headers });
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const printedLink = () => ({ 'x-kindgi-link': t.server.banner.join('\n').match(/#sign-in=(\S+)/)[1] });

const clientWith = (headers) =>
  createClient({ apiUrl: t.server.apiUrl, auth: { kind: 'apiToken', token: '' }, headers, maxRetries: 0 });
const whoamiWith = (headers) => refusal(clientWith(headers).identity.whoami());

async function signIn(credential = bearer(t.token)) {
  const response = await session('POST', credential);
  expect(response.status).toBe(201);
  const setCookie = response.headers.get('set-cookie');
  const headers = { cookie: setCookie.split(';')[0], 'x-kindgi-session': (await response.json()).pageToken };
  return { setCookie, headers, kindgi: clientWith(headers) };
}

const signInEvents = () =>
  t.server.database.query(sql`
    select outcome, detail->>'action' as action from audit_events
    where tenant_id = ${t.tenantId} and kind = 'authn-event' order by id`);

test('a session acts as its key until it signs out, and both steps are audited', async () => {
  const { kindgi, headers } = await signIn();
  expect(await kindgi.identity.whoami()).toEqual(await t.kindgi.identity.whoami());
  const out = await session('DELETE', headers);
  expect(out.headers.get('set-cookie')).toContain('Max-Age=0');
  expect(await whoamiWith(headers)).toBe('401 auth-expired');
  expect(await signInEvents()).toEqual([
    { outcome: 'allowed', action: 'console-sign-in' },
    { outcome: 'succeeded', action: 'console-sign-out' },
  ]);
});

test('the cookie is HttpOnly and SameSite, Secure over https, and neither stored nor logged', async () => {
  const { setCookie, headers } = await signIn();
  expect(setCookie.split('; ').slice(1).sort()).toEqual([
    'HttpOnly',
    'Max-Age=28800',
    'Path=/',
    'SameSite=Strict',
  ]);
  expect((await signIn({ ...bearer(t.token), origin: 'https://kindgi.example' })).setCookie).toContain(
    'Secure',
  );
  for (const secret of [headers.cookie.split('=')[1], headers['x-kindgi-session']]) {
    expect(await rowsHolding(t.server.database, secret)).toEqual([]);
    expect(t.logs.join()).not.toContain(secret);
  }
});

test('it takes both halves of one session, from the console’s own origin', async () => {
  const [{ headers }, other] = [await signIn(), await signIn()];
  expect(await whoamiWith({ cookie: headers.cookie })).toBe('401 auth-missing');
  expect(await whoamiWith({ ...headers, cookie: '' })).toBe('401 auth-expired');
  expect(await whoamiWith({ ...headers, cookie: other.headers.cookie })).toBe('401 auth-expired');
  expect(await whoamiWith({ ...headers, 'sec-fetch-site': 'same-site' })).toBe('401 auth-missing');
  expect(await whoamiWith({ ...headers, cookie: `${other.headers.cookie}; ${headers.cookie}` })).toBe(
    'not refused',
  );
});

test('a member key, an unknown key and a session do not sign in', async () => {
  const { token } = await t.kindgi.tokens.mint();
  expect((await session('POST', bearer(token))).status).toBe(403);
  expect(await signInEvents()).toEqual([{ outcome: 'denied', action: 'console-sign-in' }]);
  expect((await session('POST', bearer('kgi_bt_unknown'))).status).toBe(401);
  expect((await session('POST', (await signIn()).headers)).status).toBe(401);
});

test('revoking the key ends its sessions at once', async () => {
  const { token, tokenId } = await t.kindgi.tokens.mint({ role: 'admin' });
  const { headers } = await signIn(bearer(token));
  await t.kindgi.tokens.revoke(tokenId);
  expect(await whoamiWith(headers)).toBe('401 auth-revoked');
});

test('a repeated write is done once in a session, and another session’s same key is its own', async () => {
  const [one, other] = [await signIn(), await signIn()];
  const write = async ({ kindgi }) =>
    (await kindgi.memory.facts.write({ type: 'note', scope: {}, content: 'x' }, { idempotencyKey: 'same' }))
      .id;
  const id = await write(one);
  expect(await write(one)).toBe(id);
  expect(await write(other)).not.toBe(id);
});

test('the printed link signs in once, as the first admin, and is not logged', async () => {
  const link = printedLink();
  const answers = await Promise.all([session('POST', link), session('POST', link)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 401]);
  expect(t.logs.join()).not.toContain(link['x-kindgi-link']);
});

test('a new first admin token ends the old one’s sessions, and only development mode prints a link', async () => {
  const { headers } = await signIn(bearer(t.server.adminToken));
  await t.restart({ KINDGI_API_TOKEN: 'kgi_bt_another_first_admin_token', KINDGI_DEV: 'false' });
  expect(await whoamiWith(headers)).toBe('401 auth-missing');
  expect(t.server.banner).toContain(`Console: ${t.server.apiUrl}/console/`);
});

test('a link lasts an hour and a session eight, and the clean-up then deletes them', async () => {
  await t.restart({ KINDGI_DEV: 'true' });
  const { headers } = await signIn();
  await t.advance(HOUR);
  expect((await session('POST', printedLink())).status).toBe(401);
  await t.advance(7 * HOUR - 10 * MINUTE);
  expect(await whoamiWith(headers)).toBe('not refused');
  await t.advance(10 * MINUTE);
  expect(await whoamiWith(headers)).toBe('401 auth-expired');
  await t.advance(HOUR);
  expect(
    await t.server.database.query(
      sql`select from console_sessions union all select from console_sign_in_links`,
    ),
  ).toEqual([]);
});

test('the console’s files come with a strict policy, and nothing else under /console is served', async () => {
  const page = await fetch(`${t.server.apiUrl}/console`);
  expect(page.url).toBe(`${t.server.apiUrl}/console/`);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  const script = await fetch(new URL((await page.text()).match(/src="(.+?\.js)"/)[1], page.url));
  expect(script.headers.get('content-type')).toContain('text/javascript');
  expect((await fetch(`${page.url}assets/missing.js`)).status).toBe(404);
});
