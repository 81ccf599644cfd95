import { afterAll, beforeEach, expect, test } from 'vitest';
import { dump } from '../../server/testing/dump.ts';
import { clientFor } from '../src/client.ts';
import { startTestServer } from '../src/index.ts';
import { startWithDatabase } from '../src/test-server.ts';
import { SETTINGS, scenarios } from './support/scenario.ts';

const [server, database] = await startWithDatabase({ settings: SETTINGS });
const rowsAtStart = (await dump(database)).sort();
const { client } = server;
beforeEach(server.reset);
afterAll(server.stop);

const note = { type: 'note', scope: { participantId: 'ana' }, content: 'prefers tea' };

test.for(scenarios)('reset puts every row back after the $area scenario', async ({ run }) => {
  await run({
    kindgi: client,
    fetch: (path, init) => fetch(server.apiUrl + path, init),
    advanceClock: server.advanceClock,
  });
  await server.reset();
  expect((await dump(database)).sort()).toEqual(rowsAtStart);
});

test('reset keeps the first token, and ends the keys made since the start', async () => {
  const { token } = await client.tokens.mint();
  await server.reset();
  await expect(client.identity.whoami()).resolves.toMatchObject({ tenantAdmin: true });
  await expect(clientFor(server.apiUrl, token).identity.whoami()).rejects.toMatchObject({ status: 401 });
});

test('an erasure that a test left under way does not reach into the next test', async () => {
  await client.memory.facts.write(note);
  await client.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
  await server.reset();
  const { id } = await client.memory.facts.write(note);
  await server.advanceClock(60_000);
  expect(await client.memory.facts.read(id)).toMatchObject({ content: note.content });
});

test('advanceClock returns once the work that fell due is done', async () => {
  const { id } = await client.runs.begin({ flow: 'intake', input: {}, leaseSeconds: 600 });
  await server.advanceClock(500_000);
  expect(await client.runs.get(id)).toMatchObject({ status: 'running' });
  await server.advanceClock(100_000);
  expect(await client.runs.get(id)).toMatchObject({ status: 'failed' });
});

test('reset takes the clock back, and background work goes on from there', async () => {
  const year = 365 * 86_400_000;
  await server.advanceClock(year);
  await server.reset();
  const { id, createdAt } = await client.runs.begin({ flow: 'intake', input: {}, leaseSeconds: 600 });
  expect(Date.parse(createdAt)).toBeLessThanOrEqual(Date.now());
  await server.advanceClock(600_000);
  expect(await client.runs.get(id)).toMatchObject({ status: 'failed' });
});

test.for([-1, Number.NaN, Number.POSITIVE_INFINITY, 1e17, '5', undefined])(
  'advanceClock refuses %s',
  async (ms) => {
    await expect(server.advanceClock(ms)).rejects.toThrow('milliseconds');
    await expect(client.memory.facts.write(note)).resolves.toHaveProperty('createdAt');
  },
);

test('a second server takes settings, shares nothing, and frees its port', async () => {
  await client.memory.facts.write(note);
  const token = 'a-token-for-this-test';
  const second = await startTestServer({ settings: { KINDGI_API_TOKEN: token } });
  const { data } = await second.client.memory.facts.list().finally(second.stop);
  expect(data).toEqual([]);
  expect(second).toMatchObject({ token, apiUrl: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/) });
  await expect(second.client.probes.health()).rejects.toMatchObject({ error: { code: 'network' } });
});

test.for([
  ['KINDGI_DATA_DIR', 'memory:', "can't be set"],
  ['KINDGI_DATABASE_URL', '', "can't be set"],
  ['KINDGI_API_HOST', '127.0.0.1', "can't be set"],
  ['KINDGI_PASSIF', 'on', 'is not a setting'],
  ['port', '0', 'is not a setting'],
  ['KINDGI_PASSIVE', 'maybe', 'must be'],
])('the setting %s=%s is refused by name', async ([name, value, reason]) => {
  await expect(startTestServer({ settings: { [name]: value } })).rejects.toThrow(`${name} ${reason}`);
});
