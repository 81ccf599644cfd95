import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startTestServer } from '@kindgi/mock-server';
import { afterAll, expect, test } from 'vitest';

const kindgi = await startTestServer();
afterAll(kindgi.stop);

async function example(name) {
  const file = fileURLToPath(new URL(`../src/${name}.ts`, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--import=tsx', file], {
    env: { ...process.env, KINDGI_API_URL: kindgi.apiUrl, KINDGI_API_TOKEN: kindgi.token },
  });
  return stdout.trim().split('\n');
}

test('erase-a-person erases the fact that its turn wrote, and verifies the receipt', async () => {
  expect(await example('erase-a-person')).toEqual([
    'Facts to erase: 1',
    'Erasure: completed',
    'Receipt is valid: true',
  ]);
});

test('purge-removed-providers can be run twice', async () => {
  const printed = ['Due: trial-model, under shop.removed-providers', 'Purged: 1'];
  expect(await example('purge-removed-providers')).toEqual(printed);
  expect(await example('purge-removed-providers')).toEqual(printed);
});

test('remember-and-search finds the corrected fact by other forms of its words', async () => {
  expect(await example('remember-and-search')).toEqual(['Wants parcels left in the locker (version 2)']);
});

test('pause-for-approval goes on with its saved state and the decision', async () => {
  expect(await example('pause-for-approval')).toEqual(['Refunded order 5512.']);
});

test('store-a-file reads back what it stored', async () => {
  expect(await example('store-a-file')).toEqual(['1 kettle, 39.00']);
});
