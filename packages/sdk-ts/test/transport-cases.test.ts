import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, KindgiApiError } from '@kindgi/sdk';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import cases from '../../transport-cases/cases.json' with { type: 'json' };
import { startCaseServer } from '../../transport-cases/src/server.ts';
import { wires } from './support.ts';

const server = await startCaseServer();
afterAll(server.stop);

const attemptAt = (id) => `${server.url}/play/${id}/${crypto.randomUUID()}`;
const seenAt = async (url) => (await fetch(url.replace('/play/', '/seen/'))).json();
const bearer = (token) => token && { kind: 'apiToken', token };

const operations = {
  'memory.getErasure': ({ memory }, { id }) => memory.erasures.get(id),
  'memory.createErasure': ({ memory }, { body, idempotencyKey }) =>
    memory.erasures.create(body, { idempotencyKey }),
  'memory.retrieve': ({ memory }, { body }) => memory.search(body),
  async 'memory.listErasures'({ memory }, { query }) {
    const ids = [];
    for await (const { id } of memory.erasures.list(query)) ids.push(id);
    return ids;
  },
};

describe.for(wires)('a call through %s', ([, createClient]) => {
  test.concurrent.for(cases.calls.map((one) => [one.name, one]))('%s', async ([, one], { expect }) => {
    const url = attemptAt(one.id);
    const { urlSuffix = '', ...options } = one.client ?? {};
    const client = createClient({ apiUrl: url + urlSuffix, auth: bearer('kgi_bt_test'), ...options });
    const outcome = operations[one.call.operation](client, one.call);

    if (one.returns) expect(await outcome).toMatchObject(one.returns);
    else if (one.yields) expect(await outcome).toEqual(one.yields);
    else {
      const { messageHas = '', ...fields } = one.throws ?? { code: 'invalid-request' };
      const error = await outcome.catch((thrown) => thrown);
      expect(error).toBeInstanceOf(KindgiApiError);
      expect({ ...error, ...error.error }).toMatchObject(fields);
      expect(error.message).toContain(messageHas);
    }
    expect((await seenAt(url)).problems).toEqual([]);
  });
});

describe('settings', () => {
  test.for(cases.settings.map((one) => [one.name, one]))('%s', async ([, one]) => {
    const urls = { A: attemptAt('plain'), B: attemptAt('plain') };
    const {
      arguments: given = {},
      env,
      file,
      sends,
    } = JSON.parse(JSON.stringify(one), (_, value) => urls[value] ?? value);
    const folder = mkdtempSync(join(tmpdir(), 'kindgi-settings-'));
    mkdirSync(join(folder, 'app'));
    if (file) writeFileSync(join(folder, '.kindgirc.json'), JSON.stringify(file));
    vi.spyOn(process, 'cwd').mockReturnValue(join(folder, 'app'));
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    for (const name of ['KINDGI_API_URL', 'KINDGI_API_TOKEN', 'KINDGI_ENV', 'NODE_ENV'])
      vi.stubEnv(name, env?.[name]);
    onTestFinished(() => {
      vi.restoreAllMocks();
      vi.unstubAllEnvs();
      rmSync(folder, { recursive: true });
    });

    const call = createClient({ apiUrl: given.apiUrl, auth: bearer(given.token) }).memory.erasures.get('any');
    await (sends ? call : expect(call).rejects.toThrow(/KINDGI_API_/));
    for (const url of Object.values(urls)) {
      const tokens = (await seenAt(url)).requests.map(({ headers }) => headers.authorization);
      expect(tokens).toEqual(url === sends?.apiUrl ? [`Bearer ${sends.token}`] : []);
    }
  });
});

test('the server reports a client that makes a new key for each try', async () => {
  const url = attemptAt('in-flight');
  for (const key of ['first', 'second'])
    await fetch(url, { method: 'POST', headers: { 'idempotency-key': key } });
  expect((await seenAt(url)).problems).toEqual([
    'requests[1].headers.idempotency-key: expected "first", saw "second"',
  ]);
});
