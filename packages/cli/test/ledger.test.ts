import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, launch, newFolder, peopleRemembered, remember, startDev, useShell, words } from './harness.ts';

const shell = useShell();
const EXPORT = 'memory erasures export --out=ledger.json';
const REPLAY = 'memory erasures replay ledger.json';
const save = (content: string | Buffer) => writeFileSync(join(shell.cwd, 'ledger.json'), content);
const saved = () => readFileSync(join(shell.cwd, 'ledger.json'), 'utf8');

async function ledgerOfOne() {
  await shell.json('memory erasures create --participant=ana --wait');
  return shell.kindgi.memory.erasures.export();
}

test('after a restore, export spares the newer ledger and replay erases again', async () => {
  const cwd = newFolder();
  const run = (line: string) => launch(words([line]), { cwd }).ended;
  let server = await startDev({ cwd });
  const [held] = await Promise.all(['ana', 'ben', 'cy'].map((name) => remember(server.kindgi, name)));
  await server.stop();
  cpSync(join(cwd, '.kindgi/db'), join(cwd, 'backup/db'), { recursive: true });
  cpSync(join(cwd, '.kindgi/keys'), join(cwd, 'backup/keys'), { recursive: true });

  server = await startDev({ cwd });
  for (const name of ['ana', 'ben']) await run(`memory erasures create --participant=${name} --wait`);
  expect(JSON.parse((await run(EXPORT)).stdout)).toEqual({ wrote: 'ledger.json', erasures: 2 });
  await server.stop();

  server = await startDev({ cwd, env: { KINDGI_DATA_DIR: 'backup' } });
  expect(await peopleRemembered(server.kindgi)).toEqual(['ana', 'ben', 'cy']);
  expect(await run(EXPORT)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Error [ledger-ahead]'),
  });

  await server.kindgi.memory.facts.hold(held.id, { legalHold: true });
  const blocked = await run(REPLAY);
  expect(blocked.code).toBe(1);
  expect(blocked.stderr).toMatch(/legal hold.*Error \[unfinished\]: 1 of 2/s);
  expect(JSON.parse(blocked.stdout).replayed).toHaveLength(2);

  await server.kindgi.memory.facts.hold(held.id, { legalHold: false });
  expect((await run(REPLAY)).code).toBe(0);
  const { data } = await server.kindgi.memory.erasures.list();
  expect(data.map(({ status }) => status)).toEqual(['completed', 'completed']);
  expect(await peopleRemembered(server.kindgi)).toEqual(['cy']);
  expect((await run(EXPORT)).code).toBe(0);
}, 120_000);

test('export prints and writes the same text, through a link, keeping the mode', async () => {
  const erasures = await ledgerOfOne();
  const text = `${JSON.stringify({ erasures }, null, 2)}\n`;
  expect((await shell.run('memory erasures export')).stdout).toBe(text);
  writeFileSync(join(shell.cwd, 'real.json'), '', { mode: 0o600 });
  symlinkSync('real.json', join(shell.cwd, 'ledger.json'));
  await shell.json(EXPORT);
  expect(saved()).toBe(text);
  expect(lstatSync(join(shell.cwd, 'ledger.json')).isSymbolicLink()).toBe(true);
  expect(statSync(join(shell.cwd, 'real.json')).mode & 0o777).toBe(0o600);
  expect(readdirSync(shell.cwd).sort()).toEqual(['ledger.json', 'real.json']);
});

test('a failed export leaves the earlier file, and only --force drops its entries', async () => {
  const earlier = JSON.stringify([{ id: randomUUID() }]);
  save(earlier);
  expect((await shell.run(EXPORT, '--force --token=wrong')).code).toBe(1);
  expect((await shell.run(EXPORT)).code).toBe(1);
  expect(saved()).toBe(earlier);
  expect((await shell.run('memory erasures export --out=.')).code).toBe(2);
  expect((await shell.run('memory erasures export --out=no/ledger.json')).stderr).toContain(
    "Can't write no/ledger.json",
  );
  await shell.json(EXPORT, '--force');
  expect(JSON.parse(saved())).toEqual({ erasures: [] });
});

test('with no room on the disk, export exits 1 and the earlier file is whole', async () => {
  await ledgerOfOne();
  save('[]');
  for (const target of ['--out=ledger.json', '> printed.json']) {
    const script = `ulimit -f 0; exec "$0" "$1" memory erasures export ${target}`;
    const outcome = spawnSync('/bin/sh', ['-c', script, process.execPath, BIN], {
      cwd: shell.cwd,
      env: shell.env,
    });
    expect([outcome.status, String(outcome.stderr)]).toEqual([1, expect.stringContaining("Can't write")]);
  }
  expect(saved()).toBe('[]');
  expect(readdirSync(shell.cwd).sort()).toEqual(['ledger.json', 'printed.json']);
});

test('replay reads each shape of ledger, also as Windows saves it', async () => {
  const erasures = await ledgerOfOne();
  const result = { replayed: [], restored: [erasures[0].id], unmatched: [] };
  const windows = (value: unknown) => `\ufeff${JSON.stringify(value, null, 2).replaceAll('\n', '\r\n')}`;
  const utf16 = (value: unknown) => Buffer.from(windows(value), 'utf16le');
  for (const content of [windows({ erasures }), utf16({ data: erasures }), utf16(erasures).swap16()]) {
    save(content);
    expect(await shell.json(REPLAY)).toEqual(result);
  }
  shell.input = JSON.stringify(erasures);
  expect(await shell.json('memory erasures replay -')).toEqual(result);
});

test('replay takes more than one request holds, and exits 1 with the cause of what is unmatched', async () => {
  const [entry] = await ledgerOfOne();
  const lost = Array.from({ length: 10_001 }, () => ({ ...entry, id: randomUUID(), keyId: 'v1.other' }));
  save(JSON.stringify([...lost, { ...lost[0], id: randomUUID(), selectorHmac: undefined }, entry]));
  const { code, stdout, stderr } = await shell.run(REPLAY);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ restored: [entry.id], unmatched: { length: 10_002 } });
  expect(stderr).toMatch(/Error \[unmatched\]: .*10001 unknown-key \(.*ledger key.*1 no-keyed-hash/);
});

test.each([
  ['', 2, "Can't read ledger.json"],
  ['{"erasures": [', 2, "Can't read ledger.json"],
  ['null', 2, 'is not a ledger'],
  ['{"wrote": "ledger.json", "erasures": 1}', 2, 'is not a ledger'],
  ['{"erasures": [], "data": [{}]}', 2, 'is not a ledger'],
  ['{"data": [], "hasMore": false}', 2, 'is a page of a list'],
  ['[{"id": "7"}]', 1, 'erasures[0]'],
])('replay of %j says what is wrong', async (content, code, message) => {
  save(content);
  expect(await shell.run(REPLAY)).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
});
