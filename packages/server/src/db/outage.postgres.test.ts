import { afterAll, beforeAll, expect, test } from 'vitest';
import { remember } from '../../testing/actions.ts';
import { clientFor } from '../../testing/harness.ts';
import { type Cluster, startCluster } from '../../testing/postgres-cluster.ts';
import { readSettings, startServer } from '../index.ts';

const TOKEN = 'kgi_bt_made-up-for-this-test';
let cluster: Cluster;
let servers = [];

beforeAll(async () => {
  cluster = await startCluster();
  const settings = readSettings({
    KINDGI_DATABASE_URL: `${cluster.baseUrl}postgres`,
    KINDGI_API_PORT: '0',
    KINDGI_API_TOKEN: TOKEN,
  });
  servers = await Promise.all([1, 2, 3].map(() => startServer(settings, { logOutput: { write() {} } })));
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  cluster.remove();
});

test('replicas that start together on an empty database agree on one tenant', () => {
  expect(new Set(servers.map(({ tenantId }) => tenantId)).size).toBe(1);
});

test('a user who may not add pgvector is told what to ask for', async () => {
  await servers[0].database.script('create role app login');
  await servers[0].database.script('create database apps owner app');
  const settings = readSettings({
    KINDGI_DATABASE_URL: `${cluster.baseUrl.replace('postgres@', 'app@')}apps`,
  });
  await expect(startServer(settings)).rejects.toThrow('`create extension vector`');
});

test('while the database is down callers get 503 with Retry-After, and afterwards nothing is lost', async () => {
  const kindgi = clientFor(servers[0].apiUrl, TOKEN);
  const fact = await remember(kindgi, 'ada', 'committed');
  cluster.stop('immediate');
  const error = await remember(kindgi, 'ada', 'refused').catch((thrown) => thrown);
  expect([error.status, error.headers.get('retry-after')]).toEqual([503, '1']);
  await expect(kindgi.probes.ready()).rejects.toMatchObject({ status: 503 });
  expect(await kindgi.probes.health()).toEqual({ ok: true });
  cluster.start();
  await expect.poll(async () => (await kindgi.memory.facts.list()).data).toEqual([fact]);
});
