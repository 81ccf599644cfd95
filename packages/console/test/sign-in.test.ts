import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { remember } from '../../server/testing/actions.ts';
import { driveConsole } from './browser.ts';

const c = driveConsole({ KINDGI_DEV: 'true', KINDGI_DATA_DIR: 'memory:' });
const { t } = c;

test('a wrong key and a member key are explained; an admin stays signed in until signing out', async () => {
  await c.open('/');
  await c.inspect('sign-in');
  const attempts = [
    ['kgi_bt_wrong', 'does not know that API key'],
    ['clé secrète', 'That is not an API key'],
    [(await t.kindgi.tokens.mint()).token, 'not an admin key'],
  ];
  for (const [key, explanation] of attempts) {
    await c.page.getByLabel('API key').fill(key);
    await c.press('Sign in');
    await c.see(explanation);
  }
  await c.signIn('/', ` ${t.token} `);
  await c.page.reload();
  await c.see('Nobody has been erased yet');
  expect(await c.page.evaluate('document.cookie')).toBe('');
  expect(await c.page.evaluate('JSON.stringify(localStorage)')).not.toContain(t.token);
  await c.press('Sign out');
  await c.see('Sign in to Kindgi');
  expect(await c.page.context().cookies()).toEqual([]);
});

test('the printed link signs in once, and leaves the address bar', async () => {
  const [link] = t.server.banner.join('\n').match(/http\S+#sign-in=\S+/);
  await c.page.goto(link);
  await c.see('Nobody has been erased yet');
  expect(c.page.url()).toBe(`${t.server.apiUrl}/console/#/erasures`);
  await c.press('Sign out');
  await c.see('Sign in to Kindgi');
  await c.page.goto(link);
  await c.see('This link has been used');
});

test('revoking the key signs the page out, and says why', async () => {
  const { token, tokenId } = await t.kindgi.tokens.mint({ role: 'admin' });
  await c.signIn('/', token);
  await c.see('Nobody has been erased yet');
  await t.kindgi.tokens.revoke(tokenId);
  await c.press('Policies');
  await c.see('You have been signed out');
});

test('another port of the same host is sent the cookie, and can do nothing with it', async () => {
  await c.signIn();
  let cookie: string;
  const neighbour = createServer((request, response) => {
    cookie ??= request.headers.cookie;
    response.end('Another app');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void neighbour.close());
  await once(neighbour, 'listening');
  const page = await c.page.context().newPage();
  await page.goto(`http://127.0.0.1:${neighbour.address().port}/`);
  const url = `${t.server.apiUrl}/v1/memory/erasures`;
  const body = JSON.stringify({ subject: { kind: 'participant', id: 'ada' } });
  await page.evaluate(
    ([url, body]) =>
      fetch(url, { method: 'POST', mode: 'no-cors', credentials: 'include', body }).catch(() => {}),
    [url, body],
  );
  expect(cookie).toContain('kindgi_session');
  expect((await fetch(url, { method: 'POST', headers: { cookie }, body })).status).toBe(401);
  expect((await t.kindgi.memory.erasures.list()).data).toEqual([]);
});

test('a person is erased by keyboard alone, and Escape gives the focus back', async () => {
  await remember(t.kindgi, 'ada', 'Likes tea');
  const { keyboard } = c.page;
  const focused = () => c.page.evaluate('document.activeElement.textContent');
  const keys = async (...names) => {
    for (const name of names) await keyboard.press(name);
  };
  await c.signIn();
  await c.see('Nobody has been erased yet');
  await keys('Tab', 'Enter');
  await c.see('Who or what is it about?');
  await keys('Tab', 'Tab', 'a', 'd', 'a', 'Enter');
  await c.see('What is stored');
  await keys('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await c.see('This can’t be undone');
  expect(await focused()).toBe('Cancel');
  await keys('Escape');
  await c.page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await focused()).toBe('Erase…');
  await keys('Enter');
  await c.see('This can’t be undone');
  await keys('Tab', 'Enter');
  await c.see('What was cleared');
});

test('a page says that it is loading, explains a server that does not answer, and recovers', async () => {
  await c.signIn();
  const held = [];
  await c.page.route('**/v1/approvals*', (route) => held.push(route));
  await c.press('Reviews');
  await c.page.locator('.loading').waitFor();
  await expect.poll(() => held.length).toBe(1);
  await c.page.route('**/v1/approvals*', (route) => route.abort());
  await held[0].abort();
  await c.see('The server did not answer');
  await c.inspect('error');
  await c.page.unrouteAll();
  await c.press('Try again');
  await c.see('Nothing to review');
});

test('what is off is said, with its setting', async () => {
  await c.signIn('/evidence');
  await c.see('KINDGI_COMPLIANCE_CLASSIFIER');
  await c.inspect('evidence-off');
  await c.open('/erasures/ledger');
  await c.see('KINDGI_ERASURE_LEDGER_EXPORT');
  await c.open('/nowhere');
  await c.see('There is nothing at this address');
});
