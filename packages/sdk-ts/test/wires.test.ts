// What happens on real sockets, which must be the same through node:http and through fetch.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { listen, wires } from './support.ts';

const auth = { kind: 'apiToken', token: 'kgi_bt_test' };
const hasIpv6 = Object.values(networkInterfaces()).some((all) =>
  all.some(({ address }) => address === '::1'),
);

describe.for(wires)('through %s', ([, createClient]) => {
  async function answeredOnSocket(handle, options, host) {
    const server = createServer(handle);
    const apiUrl = await listen(server, host);
    return { server, apiUrl, kindgi: createClient({ apiUrl, auth, ...options }) };
  }
  const echo = async (request, response) =>
    response.end(JSON.stringify({ url: request.url, headers: request.headers, body: await text(request) }));

  test('withResponse gives the status, the URL and every header', async () => {
    const { kindgi, apiUrl } = await answeredOnSocket((_, response) =>
      response.writeHead(201, { 'X-Twice': ['a', 'b'], 'set-cookie': ['a=1', 'b=2'] }).end('{"ok":true}'),
    );
    const { data, response } = await kindgi.identity.whoami().withResponse();
    expect(data).toEqual({ ok: true });
    expect(response).toBeInstanceOf(Response);
    expect(response).toMatchObject({
      status: 201,
      statusText: 'Created',
      url: `${apiUrl}/v1/identity/whoami`,
    });
    expect([response.headers.get('x-twice'), response.headers.getSetCookie()]).toEqual([
      'a, b',
      ['a=1', 'b=2'],
    ]);
  });

  test('an answer is read past a byte-order mark, and across a split character', async () => {
    const bytes = Buffer.from('\ufeff{"word":"🌱"}');
    const { kindgi } = await answeredOnSocket((_, response) =>
      response.write(bytes.subarray(0, -4), () => pause(10).then(() => response.end(bytes.subarray(-4)))),
    );
    expect(await kindgi.probes.health()).toEqual({ word: '🌱' });
  });

  test('an answer shorter than its length is a network fault, even if it is whole JSON', async () => {
    const { kindgi } = await answeredOnSocket((_, response) =>
      response.writeHead(200, { 'content-length': 99 }).write('{}', () => response.destroy()),
    );
    await expect(kindgi.probes.health({ maxRetries: 0 })).rejects.toMatchObject({
      error: { code: 'network' },
    });
  });

  test("a header arrives once and unchanged, and a call's beats the client's in any case", async () => {
    const { kindgi } = await answeredOnSocket(echo, { headers: { 'x-team': 'a', 'x-city': ' Orléans\n' } });
    const { headers, body } = await kindgi.memory.erasures.create(
      { factId: 'zoë' },
      { headers: { 'X-Team': 'b' } },
    );
    expect(headers).toMatchObject({ 'x-team': 'b', 'x-city': 'Orléans', 'content-type': 'application/json' });
    expect(body).toBe('{"factId":"zoë"}');
  });

  test.for([{ 'x-a': 'b\r\nx-c: d' }, { 'x-a': '🌱' }, { 'x a': 'b' }])(
    'the header %o is refused',
    async (headers) => {
      const { kindgi } = await answeredOnSocket(echo, { headers });
      await expect(kindgi.probes.health()).rejects.toMatchObject({ error: { code: 'invalid-request' } });
    },
  );

  test('a query that no URL can hold is refused, and not taken for a network fault', async () => {
    const { kindgi } = await answeredOnSocket(echo);
    await expect(kindgi.runs.list({ cursor: '\ud800' })).rejects.toMatchObject({
      error: { code: 'invalid-request' },
    });
  });

  test('a path prefix is kept, on IPv6 where the machine has it', async () => {
    const { apiUrl } = await answeredOnSocket(echo, {}, hasIpv6 ? '[::1]' : undefined);
    const { url, headers } = await createClient({ apiUrl: `${apiUrl}/é x/`, auth }).runs.list({
      cursor: 'a&b',
    });
    expect([url, headers.host]).toEqual(['/%C3%A9%20x/v1/runs?cursor=a%26b', new URL(apiUrl).host]);
  });

  test('a server that is down is named, with the reason', async () => {
    const { kindgi, server, apiUrl } = await answeredOnSocket(echo, { maxRetries: 0 });
    await once(server.close(), 'close');
    await expect(kindgi.probes.health()).rejects.toThrow(`No answer from ${apiUrl}: ECONNREFUSED`);
  });

  test('a write happens once when the server has just closed the kept-alive connection', async () => {
    const handle = vi.fn(echo);
    const { kindgi, server } = await answeredOnSocket(handle);
    await kindgi.probes.health();
    await pause(10);
    server.closeAllConnections();
    await kindgi.runs.cancel('r');
    expect(handle).toHaveBeenCalledTimes(2);
  });

  test('an abort closes the connection', async () => {
    const { kindgi, server } = await answeredOnSocket(() => {});
    const caller = new AbortController();
    const outcome = kindgi.probes.health({ signal: caller.signal }).catch((thrown) => thrown);
    const [, response] = await once(server, 'request');
    caller.abort('enough');
    await once(response, 'close');
    expect(await outcome).toBe('enough');
  });

  test('nothing is sent with a token that was refreshed after the deadline', async () => {
    const handle = vi.fn((_, response) => response.writeHead(401).end());
    const caller = new AbortController();
    const refresh = async () => {
      caller.abort('enough');
      return 'new';
    };
    const { kindgi } = await answeredOnSocket(handle, {
      auth: { kind: 'oauth', accessToken: 'old', refresh },
    });
    await expect(kindgi.runs.cancel('r', { signal: caller.signal })).rejects.toBe('enough');
    await pause(50);
    expect(handle).toHaveBeenCalledOnce();
  });

  test('a download gives its bytes, its error, or nothing when it is empty', async () => {
    const { kindgi } = await answeredOnSocket(({ url }, response) =>
      url.endsWith('gone')
        ? response.writeHead(404).end('{"error":{"code":"artifact-not-found"}}')
        : response.end(url.endsWith('full') ? '\ufeffa' : ''),
    );
    const download = async (id) => (await buffer(await kindgi.artifacts.download(id))).toString('hex');
    expect([await download('full'), await download('empty')]).toEqual(['efbbbf61', '']);
    await expect(download('gone')).rejects.toMatchObject({ error: { resource: { kind: 'artifact' } } });
  });

  test('a download that is cancelled while it waits closes the connection', async () => {
    const { kindgi, server } = await answeredOnSocket((_, response) => response.write('a'));
    const [[, response], stream] = await Promise.all([
      once(server, 'request'),
      kindgi.artifacts.download('b'),
    ]);
    const reader = stream.getReader();
    await reader.read();
    await Promise.all([once(response, 'close'), reader.cancel()]);
    expect(await reader.read()).toMatchObject({ done: true });
  });

  test('a download that is cut off before anyone reads it throws when it is read', async () => {
    const { kindgi } = await answeredOnSocket((_, response) =>
      response.write('a', () => pause(10).then(() => response.destroy())),
    );
    const stream = await kindgi.artifacts.download('b');
    await pause(50);
    await expect(buffer(stream)).rejects.toMatchObject({ error: { code: 'network' } });
  });
});
