import { getEventListeners } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { answeredBy } from './support.ts';

const never = () => new Promise(() => {});
const busy = (seconds) => new Response('', { status: 503, headers: { 'retry-after': String(seconds) } });
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('any id reaches the server as one path segment, or is refused', async () => {
  const { kindgi } = answeredBy(({ url }) => ({ url }));
  const ids = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'./\\%2e?#{}$&', '\ud800') }),
  );
  const property = fc.asyncProperty(ids, async (id) => {
    const call = kindgi.runs.cancel(id);
    if (['', '.', '..'].includes(id) || !id.isWellFormed())
      return void (await expect(call).rejects.toThrow('`runId`'));
    expect(new URL((await call).url).pathname.split('/').map(decodeURIComponent)).toEqual([
      '',
      'v1',
      'runs',
      id,
      'cancel',
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('withResponse gives the status and headers beside the value', async () => {
  const { kindgi } = answeredBy(() => Response.json({ data: [1] }, { headers: { 'x-request-id': 'req-9' } }));
  const { data, response } = await kindgi.memory.erasures.export().withResponse();
  expect([data, response.status, response.headers.get('x-request-id')]).toEqual([[1], 200, 'req-9']);
});

test('each call has its own idempotency key', async () => {
  const { kindgi, requests } = answeredBy(() => ({}));
  for (const idempotencyKey of [undefined, undefined, '']) await kindgi.runs.cancel('r', { idempotencyKey });
  expect(new Set(requests.map(({ headers }) => headers.get('idempotency-key')).filter(Boolean)).size).toBe(3);
});

describe('deadlines', () => {
  test('a timeout holds when a custom fetch ignores its signal', async () => {
    const call = answeredBy(never).kindgi.probes.health({ timeoutMs: 20 });
    await expect(call).rejects.toMatchObject({ error: { code: 'network', timeoutMs: 20 } });
  });

  test("an abort during a retry's wait throws its reason, and nothing more is sent", async () => {
    const caller = new AbortController();
    const { kindgi, requests } = answeredBy(() => {
      setTimeout(() => caller.abort('enough'), 20);
      return busy(20);
    });
    await expect(kindgi.probes.health({ signal: caller.signal })).rejects.toBe('enough');
    await expect(kindgi.probes.health({ signal: caller.signal })).rejects.toBe('enough');
    expect(requests).toHaveLength(1);
  });

  test("a wait that would pass the deadline gives the server's error", async () => {
    await expect(answeredBy(() => busy(40)).kindgi.probes.health()).rejects.toMatchObject({ status: 503 });
  });

  test('a finished call leaves no timer and no listener', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { signal } = new AbortController();
    await answeredBy(() => ({})).kindgi.probes.health({ signal });
    expect([vi.getTimerCount(), getEventListeners(signal, 'abort')]).toEqual([0, []]);
  });
});

describe('settings', () => {
  test('an OAuth token is refreshed once after a 401', async () => {
    const auth = { kind: 'oauth', accessToken: 'old', refresh: async () => 'new' };
    const { kindgi, requests } = answeredBy(() => new Response('', { status: 401 }), { auth });
    await expect(kindgi.identity.whoami()).rejects.toMatchObject({ error: { code: 'auth' } });
    expect(requests.map(({ headers }) => headers.get('authorization'))).toEqual(['Bearer old', 'Bearer new']);
  });

  test('a pasted token loses its line ending, and a broken one is never quoted', async () => {
    const withToken = (token) =>
      answeredBy(({ headers }) => Object.fromEntries(headers), {
        auth: { kind: 'apiToken', token },
      }).kindgi.identity.whoami();
    expect((await withToken(' kgi_bt_a\r\n')).authorization).toBe('Bearer kgi_bt_a');
    const error = await withToken('kgi_bt_se\ncret').catch((thrown) => thrown);
    expect(error.message).toBe('The `authorization` header has a character that HTTP does not allow.');
    expect(error.cause).toBeUndefined();
  });

  test.for(['localhost:4000', '127.0.0.1', 'http://127.0.0.1/?a=1', 'http://u:p@127.0.0.1'])(
    'the URL %s is refused by name',
    async (apiUrl) => {
      await expect(answeredBy(never, { apiUrl }).kindgi.probes.health()).rejects.toThrow('`apiUrl`');
    },
  );

  function withRcFile(content) {
    const folder = mkdtempSync(join(tmpdir(), 'kindgi-rc-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, '.kindgirc.json'), content);
    vi.spyOn(process, 'cwd').mockReturnValue(folder);
    return vi.spyOn(console, 'warn').mockImplementation(() => {});
  }
  const rc = JSON.stringify({ apiUrl: 'http://127.0.0.1/', token: 'kgi_bt_dev' });
  const discovering = () => answeredBy(() => ({}), { apiUrl: undefined, auth: undefined });

  test("a token that differs from the file's warns once, and names neither", async () => {
    const warn = withRcFile(rc);
    for (const _ of [1, 2]) await answeredBy(() => ({})).kindgi.probes.health();
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/differs from the one in .*\.kindgirc\.json/)]]);
    expect(warn.mock.calls[0][0]).not.toContain('kgi_bt_');
  });

  test('a file with a byte-order mark is read, with one warning', async () => {
    const warn = withRcFile(`\ufeff${rc}\r\n`);
    for (const _ of [1, 2]) await discovering().kindgi.probes.health();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('using the development server')]]);
  });

  test('a broken file is named when it is needed, and ignored when it is not', async () => {
    withRcFile('{');
    await expect(discovering().kindgi.probes.health()).rejects.toThrow('.kindgirc.json must be');
    expect(await answeredBy(() => ({ ok: true })).kindgi.probes.health()).toEqual({ ok: true });
  });
});
