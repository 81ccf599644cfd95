import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { clientFor } from '../src/client.ts';
import { startMock } from '../src/index.ts';

const COMMAND = fileURLToPath(new URL('../bin/kindgi-mock.js', import.meta.url));
const runCommand = (...args) => promisify(execFile)(process.execPath, [COMMAND, ...args]);

const mock = await startMock();
afterAll(mock.stop);

const ana = { subject: { kind: 'participant', id: 'ana' } };

test('the command prints a loopback URL, and serves the contract there', async ({ onTestFinished }) => {
  const child = spawn(process.execPath, [COMMAND, '--port', '0']);
  onTestFinished(() => child.kill());
  const line = String(await once(child.stdout, 'data'));
  expect(line).toMatch(/^http:\/\/127\.0\.0\.1:\d+\n$/);
  expect(await clientFor(line.trim(), 'any').memory.erasures.create(ana)).toHaveProperty('id');
});

test('the command says what is wrong with a port', async () => {
  const failure = (reason) => ({ code: 1, stdout: '', stderr: expect.stringContaining(reason) });
  await expect(runCommand('--port', '65536')).rejects.toMatchObject(failure('from 0 to 65535'));
  await expect(runCommand('--port', new URL(mock.apiUrl).port)).rejects.toMatchObject(failure('EADDRINUSE'));
});

test('waiting for an erasure ends on the mock', async () => {
  const { erasures } = mock.client.memory;
  const { id } = await erasures.create(ana);
  expect(await erasures.wait(id, { signal: AbortSignal.timeout(20_000) })).toMatchObject({
    status: 'completed',
  });
});

test('the mock refuses a request that breaks the contract, and one with no token', async () => {
  await expect(mock.client.memory.erasures.create({ subject: 'ana' })).rejects.toMatchObject({ status: 400 });
  expect((await fetch(`${mock.apiUrl}/v1/memory/erasures`)).status).toBe(401);
});

test('a Prefer header picks the answer', async () => {
  await expect(
    mock.client.memory.erasures.create(ana, { headers: { prefer: 'code=409' } }),
  ).rejects.toMatchObject({ status: 409 });
});

test('the mock takes an upload of bytes with several tags', async () => {
  const file = new Blob([Uint8Array.of(0, 255, 128)]);
  expect(await mock.client.artifacts.upload({ file, tags: { a: '1/2', b: '50%' } })).toHaveProperty('blobId');
});
