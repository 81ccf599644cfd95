import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJson } from '../src/core/output.ts';
import { launch, remember, useShell } from './harness.ts';

const shell = useShell();
const CONTROL = /(?!\n)[\p{Cc}\u202e]/u;

test('the format flags clash in the order quiet, raw, table, json, wherever they stand', async () => {
  const stdout = async (line: string) => (await shell.run(line)).stdout;
  expect(await stdout('runs list')).toBe('{\n  "data": [],\n  "hasMore": false\n}\n');
  expect(await stdout('--table runs list --json')).toMatch(/^ID +STATUS/);
  expect(await stdout('runs --raw list --table')).toBe('{"data":[],"hasMore":false}\n');
  expect(await stdout('runs list --quiet --raw')).toBe('');
  expect(await stdout('whoami --table')).toMatch(/^tenantAdmin +true$/m);
  expect(await stdout('--version')).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('control characters in stored text stay text, in every format', async () => {
  const content = 'a\u001b[2J\u009b31m\r\nb\u202e';
  const { id } = await remember(shell.kindgi, 'ana', content);
  const { stdout } = await shell.run('memory facts list --table');
  expect(stdout.split('\n')).toHaveLength(3);
  expect(stdout).toContain('a\\u001b[2J\\u009b31m\\u000d\\u000ab\\u202e');
  for (const format of ['--json', '--raw', '--table'])
    expect((await shell.run('memory facts get', id, format)).stdout).not.toMatch(CONTROL);
  expect((await shell.json('memory facts get', id)).content).toBe(content);
});

test('escaping never changes what the JSON means', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom('\\', '"', '\n', '\x7f', '\x9b', '\u2028'), fc.string({ unit: 'binary' })),
  });
  const property = fc.property(text, text, (key, value) => {
    const printed = toJson([{ [key]: value }], 2);
    expect(printed).not.toMatch(CONTROL);
    expect(JSON.parse(printed)).toEqual([{ [key]: value }]);
  });
  fc.assert(property, { seed: 1 });
});

test('a table gives the next cursor on stderr, and --all follows it', async () => {
  for (const content of ['one', 'two', 'x'.repeat(200)]) await remember(shell.kindgi, 'ana', content);
  const { stdout, stderr } = await shell.run('memory facts list --table --limit=2');
  expect(stdout).toContain(` ${'x'.repeat(79)}…\n`);
  const [cursor] = stderr.match(/--cursor=\S+/) ?? [];
  expect((await shell.json('memory facts list', cursor as string)).data).toMatchObject([{ content: 'one' }]);
  expect(await shell.json('memory facts list --limit=2 --all')).toMatchObject({
    data: { length: 3 },
    hasMore: false,
  });
});

test('a large answer arrives whole, and a reader that leaves early is no error', async () => {
  const content = 'word '.repeat(200_000);
  const { id } = await remember(shell.kindgi, 'ana', content);
  expect((await shell.json('memory facts get', id)).content).toBe(content);
  const { child, ended } = launch(['memory', 'facts', 'get', id], shell);
  child.stdout?.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('--verbose shows each request, without the token or the query', async () => {
  const { stderr } = await shell.run('memory facts list --participant=ana -v');
  expect(stderr).toMatch(/^> GET http:\S+\/v1\/memory\/facts\n< 200 in \d+ ms req-\S+\n$/);
});
