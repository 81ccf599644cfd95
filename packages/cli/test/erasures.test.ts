import { expect, test } from 'vitest';
import { launch, peopleRemembered, remember, useShell, words } from './harness.ts';

const shell = useShell();
const CREATE = 'memory erasures create';

test('create --wait erases one person, with progress on stderr and the result on stdout', async () => {
  await remember(shell.kindgi, 'ana');
  await remember(shell.kindgi, 'ben');
  const { code, stdout, stderr } = await shell.run(CREATE, '--participant=ana --wait');
  const erasure = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(erasure).toMatchObject({ status: 'completed', counts: { memory_facts: 1 } });
  expect(stderr).toContain(`Erasure ${erasure.id}\n  seed (pending)\n`);
  expect(stderr).toMatch(/done \(completed\): .*memory_facts 1/);
  expect(stderr).not.toContain('Nothing matched');
  expect(await peopleRemembered(shell.kindgi)).toEqual(['ben']);

  expect(await shell.json('memory erasures get', erasure.id)).toEqual(erasure);
  const [heading, row] = (await shell.run('memory erasures list --table')).stdout.split('\n');
  expect(heading.split(/ +/)).toEqual(['ID', 'KIND', 'STATUS', 'CREATED', 'COMPLETED', 'REPLAYABLE', 'BY']);
  expect(row).toMatch(new RegExp(`^${erasure.id} +participant +completed .* yes +user:`));
});

test.each([
  ['--participant -100123', { subject: { kind: 'participant', id: '-100123' } }],
  ['--participant=--wait', { subject: { kind: 'participant', id: '--wait' } }],
  ['--external=007', { subject: { kind: 'external', id: '007' } }],
  ['--conversation=c1', { conversationId: 'c1' }],
  ['--fact=f1', { factId: 'f1' }],
])('create %s answers at once with that selector', async (flags, selector) => {
  expect(await shell.json(CREATE, flags)).toMatchObject({ status: 'pending', selector });
});

test('an unclear selector is a usage error, and starts nothing', async () => {
  const cases: [string[], string][] = [
    [[], 'exactly one of'],
    [['--participant=ana', '--external=ana'], 'exactly one of'],
    [['--participant=ana', '--participant=ben'], '--participant is given 2 times'],
    [['--participant='], '--participant is empty'],
    [['--participant', ' ', '--fact=f1'], '--participant is empty'],
    [['--participant', '--wait'], '--participant has no value'],
    [['--participant'], 'argument missing'],
    [['--participant', 'ana', 'ben'], 'too many arguments'],
    [['--participant=ana', '--timeout=5'], '--timeout goes with --wait'],
    [['--participant=ana', '--dryrun'], 'unknown option'],
  ];
  for (const [flags, message] of cases) {
    const outcome = await shell.run(CREATE, flags);
    expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(outcome.stderr).toMatch(/^Error \[usage\]: /);
  }
  expect((await shell.kindgi.memory.erasures.list()).data).toEqual([]);
});

test('it says so when nothing matched, and points at stray white space', async () => {
  await remember(shell.kindgi, 'ana');
  const { code, stderr } = await shell.run(CREATE, ['--participant', 'ana\r', '--wait']);
  expect(code).toBe(0);
  expect(stderr).toContain('Warning [white-space]');
  expect(stderr).toContain('Nothing matched');
});

test('a legal hold refuses it, and names the held facts', async () => {
  const { id } = await remember(shell.kindgi, 'ana');
  await shell.json('memory facts hold', id);
  const { code, stderr } = await shell.run(CREATE, '--participant=ana --wait');
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Error \\[legal-hold\\]: .*\\nDetails: .*${id}`));
  await shell.json('memory facts release', id);
  expect(await shell.run(CREATE, '--participant=ana --wait --quiet')).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
});

test('--wait sits out a running turn, during which new turns are refused', async () => {
  const run = await shell.kindgi.runs.begin({ agent: 'support', participantId: 'ana', input: 'hi' });
  const gaveUp = await shell.run(CREATE, '--participant=ana --wait --timeout=1');
  expect(gaveUp).toMatchObject({ code: 1, stderr: expect.stringContaining('Error [timeout]') });

  const waiting = launch(words(['memory erasures get --wait', JSON.parse(gaveUp.stdout).id]), shell);
  await waiting.printed('settle (running, not-yet:run-executing)');
  const refused = await shell.run('runs begin --agent=support --participant=ana');
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Error \[erasure-in-progress\]: /),
  });
  await shell.kindgi.runs.end(run.id, { status: 'completed' });
  expect((await waiting.ended).code).toBe(0);
});

test('a shared flow exits 1 with the way on, and resume --force finishes', async () => {
  const { runs } = shell.kindgi;
  const flow = await runs.begin({ flow: 'group-trip', input: {} });
  for (const participantId of ['ana', 'ben']) {
    const turn = await runs.begin({ agent: 'support', participantId, parentRunId: flow.id, input: 'hi' });
    await runs.suspend(turn.id);
  }
  await runs.suspend(flow.id);
  const { code, stdout, stderr } = await shell.run(CREATE, '--participant=ana --wait');
  const { id, status } = JSON.parse(stdout);
  expect([code, status]).toEqual([1, 'waiting-on-run']);
  expect(stderr).toMatch(new RegExp(`Error \\[waiting-on-run\\]: .*${flow.id}.*resume ${id} --force`));
  expect((await shell.run('memory erasures resume --wait', id)).code).toBe(1);
  expect(await shell.json('memory erasures resume --force --wait', id)).toMatchObject({
    status: 'completed',
    forced: true,
  });
});
