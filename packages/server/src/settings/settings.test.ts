import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readEnvironment, readSettings, unknownSettings } from './index.ts';

const folder = mkdtempSync(join(tmpdir(), 'kindgi-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content, mode = 0o600) {
  writeFileSync(join(folder, name), content, { mode });
  return join(folder, name);
}

test('with nothing set, the server is on loopback with the embedded database', () => {
  expect(readSettings({ KINDGI_DATABASE_URL: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 4000,
    databaseUrl: undefined,
    sharedWaitMs: 604_800_000,
  });
});

test.each([
  ['KINDGI_API_PORT', '70000'],
  ['KINDGI_API_TOKEN', 'short'],
  ['KINDGI_DATABASE_URL', 'mysql://root:hunter2@127.0.0.1/db'],
  ['KINDGI_ERASURE_SHARED_WAIT_MS', '7d'],
  ['KINDGI_ERASURE_SHARED_WAIT_MS', '3599999'],
  ['KINDGI_ERASURE_LEDGER_KEY', 'hunter2'],
  ['KINDGI_ERASURE_LEDGER_KEY_PATH', file('readable', Buffer.alloc(32), 0o644)],
  ['KINDGI_ERASURE_LEDGER_KEY_PATH', file('short', Buffer.alloc(31))],
  ['KINDGI_LOG_LEVELS', 'http=loud'],
  ['KINDGI_PASSIVE', 'maybe'],
])('a bad %s stops the start, names itself and shows no secret', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}(?!.*hunter2)`));
});

test('a key comes from one place', () => {
  const both = {
    KINDGI_ERASURE_LEDGER_KEY: Buffer.alloc(32).toString('base64'),
    KINDGI_ERASURE_LEDGER_KEY_PATH: file('key', Buffer.alloc(32)),
  };
  expect(() => readSettings(both)).toThrow('not both');
});

test("kindgi.env is read as Windows saves it, under the process's own variables", () => {
  const path = file(
    'windows.env',
    '\ufeffKINDGI_API_PORT = 4100\r\n# note\r\nexport KINDGI_LOG_LEVEL="warn"\r\nKINDGI_PASSIVE=on\r\n',
  );
  expect(readSettings(readEnvironment(path, { KINDGI_PASSIVE: 'off' }))).toMatchObject({
    port: 4100,
    logLevel: 'warn',
    passive: false,
  });
  expect(readSettings(readEnvironment(path, { PORT: '4200' })).port).toBe(4200);
  expect(() => readEnvironment(file('wide.env', Buffer.from('\ufeffKINDGI_DEV=1', 'utf16le')), {})).toThrow(
    'UTF-8',
  );
});

test('a misspelt setting is reported', () => {
  expect(
    unknownSettings({ KINDGI_DATABASE_URI: 'x', KINDGI_API_URL: 'x', KINDGI_DEV: '1', HOME: 'x' }),
  ).toEqual(['KINDGI_DATABASE_URI']);
});
