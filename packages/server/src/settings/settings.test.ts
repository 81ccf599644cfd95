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

test.for([
  ['a line of spaces', 'A=1\n  \t\nB=2', { A: '1', B: '2' }],
  ['indented lines', 'A=1\n  # it\'s "C=3\n\tB\t=\t2', { A: '1', B: '2' }],
  ['old Mac line ends', '# note\rA=1\rB=2\r', { A: '1', B: '2' }],
  ['comments after values', 'A=1 # one\nB="2#" # two\nC= # none', { A: '1', B: '2#', C: '' }],
  ['a value of several lines', 'A="x\r\ny=="\r\nB={"a": "b"}', { A: 'x\ny==', B: '{"a": "b"}' }],
])('kindgi.env loses no setting to %s', ([, text, variables]) => {
  expect(readEnvironment(file('typed.env', text), {})).toEqual(variables);
});

test.for(['secret', 'B: secret', 'B=secret#1', 'B="secret', '=secret'])(
  'the line %s in kindgi.env is refused by its number, and not quoted',
  (line) => {
    const read = () => readEnvironment(file('bad.env', `A="x\ny"\n${line}\nC="3"\n`), {});
    expect(read).toThrow(/^Line 3 of \S+bad\.env (?!.*secret)/);
  },
);

test('a misspelt setting is reported', () => {
  expect(
    unknownSettings({ KINDGI_DATABASE_URI: 'x', KINDGI_API_URL: 'x', KINDGI_DEV: '1', HOME: 'x' }),
  ).toEqual(['KINDGI_DATABASE_URI']);
});
