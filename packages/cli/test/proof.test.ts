import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  launch,
  newFolder,
  peopleRemembered,
  remember,
  standIn,
  startDev,
  useShell,
  words,
} from './harness.ts';

const shell = useShell({ KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });
const read = (name) => readFileSync(join(shell.cwd, name), 'utf8');
const write = (name, text) => writeFileSync(join(shell.cwd, name), text);
const erase = (id) => shell.json('memory erasures create --wait --participant', id);

function onTerminal(line, input) {
  write('terminal.cjs', "for (const name of ['stdin', 'stdout', 'stderr']) process[name].isTTY = true;");
  const env = { ...shell.env, NODE_OPTIONS: '--require ./terminal.cjs' };
  return launch(words([line]), { cwd: shell.cwd, env, input }).ended;
}

test('--dry-run, and any answer but yes on a terminal, erase nothing', async () => {
  const create = 'memory erasures create --participant=ana --wait';
  const { id } = await remember(shell.kindgi, 'ana');
  expect(await shell.json(create, '--dry-run --yes')).toMatchObject({ counts: { memory_facts: 1 } });
  for (const answer of ['\n', 'n\n', 'yes please not\n', '']) {
    const { code, stderr } = await onTerminal(create, answer);
    expect(code).toBe(1);
    expect(stderr).toMatch(/participant "ana".*memory_facts 1.*\[y\/N\].*Nothing was erased/s);
  }
  await shell.kindgi.memory.facts.hold(id, { legalHold: true });
  expect((await onTerminal(create, 'y\n')).stderr).toContain(`1 fact under legal hold: ${id}`);
  await shell.kindgi.memory.facts.hold(id, { legalHold: false });
  expect((await shell.kindgi.memory.erasures.list()).data).toEqual([]);

  expect((await onTerminal(create, 'y\n')).code).toBe(0);
  expect(await peopleRemembered(shell.kindgi)).toEqual([]);
  expect(await onTerminal(`${create} --yes`, '')).toMatchObject({ code: 0 });
});

test('a receipt is found by lookup, and verifies with no server, against the right key alone', async () => {
  await remember(shell.kindgi, 'ana');
  const { id } = await erase('ana');
  expect((await shell.json('memory erasures lookup --participant=ana')).data).toMatchObject([{ id }]);
  expect(await shell.json('memory erasures lookup --participant=ben')).toEqual({ data: [] });
  expect(await shell.json('memory erasures scrub --token', shell.server.token)).toMatchObject({
    complete: true,
  });
  await shell.json('memory erasures receipt --out=receipt.json', id);
  await shell.json('exports keys --out=key.pem');
  write('keys.json', (await shell.run('exports keys')).stdout);

  const verify = (line) => launch(words(['exports verify', line]), { cwd: shell.cwd }).ended;
  for (const key of ['key.pem', 'keys.json'])
    expect(JSON.parse((await verify(`receipt.json --public-key=${key}`)).stdout)).toMatchObject({
      valid: true,
      kind: 'erasure-receipt',
      entry: { id },
    });

  write('changed.json', read('receipt.json').replace('"bundle": "eyJ', '"bundle": "eyI'));
  write('other.pem', read('key.pem').replace(/(MCowBQYDK2VwAyEA)..../, '$1AAAA'));
  for (const line of ['changed.json --public-key=key.pem', 'receipt.json --public-key=other.pem'])
    expect(await verify(line)).toMatchObject({ code: 1, stdout: expect.stringContaining('"valid": false') });
  for (const line of ['receipt.json', 'receipt.json --public-key=receipt.json'])
    expect(await verify(line)).toMatchObject({ code: 2, stdout: '' });
});

test('evidence is listed, exported by a filter and verified', async () => {
  await erase('ana');
  const filter = '--kind=erasure-completed';
  expect((await shell.run('compliance evidence list --table', filter)).stdout).toMatch(
    /\n\S+ +erasure-completed /,
  );
  await shell.json('compliance evidence export --out=bundle.json', filter);
  await shell.json('exports keys --out=key.pem');
  expect(await shell.json('exports verify bundle.json --public-key=key.pem')).toMatchObject({
    valid: true,
    kind: 'compliance',
    recordCount: 1,
  });
});

test("an access export holds one person's words, in a file that only its owner reads", async () => {
  await remember(shell.kindgi, 'ana', 'likes tea');
  await remember(shell.kindgi, 'ben', 'likes rum');
  await shell.json('memory export --participant=ana --out=ana.ndjson');
  expect(read('ana.ndjson')).toMatch(/likes tea.*\n{"done":true,"counts":.*}\n$/s);
  expect(read('ana.ndjson')).not.toContain('likes rum');
  expect(statSync(join(shell.cwd, 'ana.ndjson')).mode & 0o777).toBe(0o600);
  expect((await shell.run('memory export --participant=ana')).stdout).toBe(read('ana.ndjson'));
});

test.for(['end', 'destroy'])(
  'an export that the server cuts off by %s fails, and leaves the earlier file',
  async (cut) => {
    const url = await standIn((_, response) =>
      response.write('{"store":"s","record":{}}\n', () => response[cut]()),
    );
    write('ana.ndjson', 'earlier');
    expect((await shell.run('memory export --participant=ana --out=ana.ndjson --url', url)).code).toBe(1);
    expect([readdirSync(shell.cwd), read('ana.ndjson')]).toEqual([['ana.ndjson'], 'earlier']);
    const printed = await shell.run('memory export --participant=ana --url', url);
    expect(printed).toMatchObject({ code: 1, stdout: expect.not.stringContaining('done') });
  },
);

test('Ctrl-C during an export leaves no file', async () => {
  const url = await standIn(() => exporting.child.kill('SIGINT'));
  const exporting = launch(words(['memory export --participant=ana --out=ana.ndjson --url', url]), shell);
  expect((await exporting.ended).code).toBe(130);
  expect(readdirSync(shell.cwd)).toEqual([]);
});

test('doctor shows an open erasure against its deadline, and exits 1 once it is overdue', async () => {
  await shell.kindgi.runs.begin({ agent: 'support', participantId: 'ana', input: 'hi' });
  const { id } = await shell.json('memory erasures create --participant=ana');
  expect((await shell.run('doctor')).stdout).toMatch(
    new RegExp(`ok +Receipts.*note +${id} .* \\d+ days left`, 's'),
  );

  const report = await shell.kindgi.doctor.report();
  report.longestOpen[0].overdue = true;
  const url = await standIn((_, response) => response.end(JSON.stringify(report)));
  expect(await shell.run('doctor --url', url)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL .* overdue/),
  });
  expect(JSON.parse((await shell.run('doctor --json --url', url)).stdout)).toEqual(report);
});

test.for([
  [0, /Nothing is due for purging\. No sweep is scheduled\. Set /],
  [1, /backlog: 1 record\. No sweep is scheduled\. Run `kindgi retention sweep`/],
])('doctor asks for a sweep only when records are due: %i', async ([purgeBacklog, line]) => {
  const report = { ...(await shell.kindgi.doctor.report()), purgeBacklog, sweepScheduled: false };
  const url = await standIn((_, response) => response.end(JSON.stringify(report)));
  expect((await shell.run('doctor --url', url)).stdout).toMatch(line);
});

test('a restored backup does not bring back who was erased since', { timeout: 180_000 }, async () => {
  const cwd = newFolder();
  const run = (line) => launch(words([line]), { cwd }).ended;
  let server = await startDev({ cwd });
  for (const person of ['ana', 'ben']) await remember(server.kindgi, person);
  expect((await run('backup --out=monday.tar.gz')).stderr).toMatch(
    /^Error \[backup\]: Another kindgi process/,
  );
  await server.stop();
  expect((await run('backup --out=monday.tar.gz')).code).toBe(0);

  server = await startDev({ cwd });
  await remember(server.kindgi, 'cy');
  expect((await run('memory erasures create --participant=ana --wait')).code).toBe(0);
  await server.stop();
  expect((await run('restore .kindgirc.json')).code).toBe(1);
  expect((await run('restore monday.tar.gz')).code).toBe(0);
  expect(await peopleRemembered((await startDev({ cwd })).kindgi)).toEqual(['ben']);
});
