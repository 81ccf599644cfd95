import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { launch, newFolder, words } from './harness.ts';

// Stands in for several servers, one for each path prefix, and notes which token each was sent.
let seen: string[];
const recorder = createServer(({ url = '', headers }, response) => {
  const name = url.split('/')[1];
  seen.push(`${name} ${headers.authorization}`);
  if (name === 'proxy') response.writeHead(500).end('<h1>\u001b[2JDown</h1>');
  else if (name === 'cut')
    response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy());
  else if (name === 'failing')
    response.end('{"id":"e1","status":"failed","phase":"erase","lastError":"boom","counts":{}}');
  else response.end('{}');
});
const urlOf = (name: string) => `http://127.0.0.1:${(recorder.address() as AddressInfo).port}/${name}`;
let cwd: string;
const run = (line: string, env = {}) => launch(words([line]), { cwd, env }).ended;
const save = (file: string, name: string) =>
  writeFileSync(join(cwd, file), JSON.stringify({ apiUrl: urlOf(name), token: `${name}-token` }));

beforeAll(() => once(recorder.listen(0, '127.0.0.1'), 'listening').then(() => {}));
afterAll(() => void recorder.close());
beforeEach(() => {
  seen = [];
  cwd = newFolder();
  mkdirSync(join(cwd, '.kindgi'));
});

test('flags win over variables, those over the folder, and that over the home file', async () => {
  expect(await run('whoami')).toMatchObject({ code: 2, stderr: expect.stringContaining('No server found') });
  const env = { KINDGI_API_URL: urlOf('env'), KINDGI_API_TOKEN: 'env-token' };
  save('.kindgi/config.json', 'home');
  await run('whoami');
  save('.kindgirc.json', 'dev');
  await run('whoami');
  await run('whoami', env);
  await run(`whoami --url=${urlOf('flag')} --token=flag-token`, env);
  expect(seen).toEqual(['home', 'dev', 'env', 'flag'].map((name) => `${name} Bearer ${name}-token`));
});

test('a saved token goes only to its own URL, and a given token never to a saved URL', async () => {
  save('.kindgirc.json', 'dev');
  save('.kindgi/config.json', 'home');
  expect((await run(`whoami --url=${urlOf('other')}`)).stderr).toContain('No token for');
  expect((await run('whoami', { KINDGI_API_TOKEN: 'live-token' })).stderr).toContain('no URL');
  expect((await run('whoami --url=')).code).toBe(2);
  expect(seen).toEqual([]);
  await run(`whoami --url=${urlOf('home')}/`);
  await run('whoami --token=dev-token');
  expect(seen).toEqual(['home Bearer home-token', 'dev Bearer dev-token']);
});

test('a broken file or URL is named, and never passed over for another server', async () => {
  save('.kindgi/config.json', 'home');
  writeFileSync(join(cwd, '.kindgirc.json'), '{}');
  expect(await run('whoami')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('.kindgirc.json must hold'),
  });
  const noScheme = urlOf('dev').replace('http://', '');
  expect(await run(`whoami --token=t --url=${noScheme}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('http://'),
  });
  expect(seen).toEqual([]);
});

test.each([
  ['proxy', 'Error [server]: HTTP 500: <h1>\\u001b[2JDown</h1>'],
  ['cut', 'Error [network]: '],
  ['failing', 'Error [erasure-failed]: Erasure e1 failed (boom)'],
])('--wait on a %s server exits 1 with the cause', async (name, message) => {
  const outcome = await run(`memory erasures get e1 --wait --token=t --url=${urlOf(name)}`);
  expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
