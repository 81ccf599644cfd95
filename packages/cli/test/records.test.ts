import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { remember, useShell } from './harness.ts';

const shell = useShell();
const { json, run } = shell;
const ids = (page) => page.data.map(({ id }) => id);

test('a turn is recorded, paused for an approval, ended and read back', async () => {
  const { id, agent } = await json('runs begin --agent=support --participant=ana --input={"text":"refund"}');
  const records = [
    { type: 'message', role: 'user', content: 'my kettle broke' },
    { type: 'provenance', dag: { nodes: [], edges: [] } },
  ];
  writeFileSync(join(shell.cwd, 'records.json'), JSON.stringify(records));
  expect(await json('runs record', id, '--records=@records.json')).toEqual({ recorded: 2 });

  const approval = JSON.stringify({ subjectKind: 'tool-call', title: 'Refund', subjectRef: {} });
  const { approvalId, waitpointId } = await json(
    'runs suspend',
    id,
    '--node=pay --state=7 --approval',
    approval,
  );
  expect(ids(await json('approvals list --status=pending --waitpoint', waitpointId))).toEqual([approvalId]);
  await json('approvals decide', approvalId, '--decision=approve --rationale=fair');
  expect(await json('approvals get', approvalId)).toMatchObject({
    status: 'approved',
    decision: { rationale: 'fair' },
  });
  expect(await json('runs resume', id)).toMatchObject({ state: 7, input: { text: 'refund' } });

  shell.input = '"refunded"';
  await json('runs end', id, '--output=@-');
  shell.input = undefined;
  expect(await json('runs get', id)).toMatchObject({ status: 'completed', output: 'refunded' });
  expect((await json('runs journal', id)).data.at(-1).kind).toBe('run.completed');
  expect(await json('runs provenance', id)).toMatchObject({ runId: id });
  expect((await run('conversations messages --table', agent.conversationId)).stdout).toMatch(
    /user .* my kettle broke/,
  );
  expect((await json('conversations recall --query=kettle --participant=ana')).results).toHaveLength(1);
});

test('runs fail, are cancelled, and are listed by filter', async () => {
  const flow = await json('runs begin --flow=nightly --subject=external:crm:7');
  const child = await json('runs begin --flow=step --parent', flow.id);
  expect(await json('runs end', child.id, '--failure-message=broke')).toMatchObject({ status: 'failed' });
  expect(await json('runs cancel', flow.id)).toMatchObject({ status: 'cancelled' });
  expect(ids(await json('runs list --top-level'))).toEqual([flow.id]);
  expect(ids(await json('runs list --status=failed'))).toEqual([child.id]);
  expect((await json('memory erasures create --external=crm:7 --wait')).counts.kernel_runs).toBe(2);
});

test('a conversation is opened, found, closed and deleted', async () => {
  const { id } = await json(
    'conversations open --agent=support --agent-version=1.0.0 --participant=ana --title=Tea',
  );
  expect(ids(await json('conversations search --participant=ana --all'))).toEqual([id]);
  expect(ids(await json('conversations search --participant=ben'))).toEqual([]);
  await json('conversations close', id);
  expect(await json('conversations get', id)).toMatchObject({ status: 'closed', title: 'Tea' });
  await json('conversations unregister', id);
  expect(ids(await json('conversations list'))).toEqual([]);
});

test('a fact is written, revised, found and deleted', async () => {
  await remember(shell.kindgi, 'ben', 'coffee');
  const { id } = await json('memory facts write --type=taste --participant=ana --content="tea"');
  await json('memory facts supersede', id, '--content="coffee" --embedding=[1,0] --expect-version=1');
  expect(await json('memory facts get', id, '--version 1')).toMatchObject({ content: 'tea' });
  expect((await json('memory facts revisions', id)).data).toHaveLength(2);
  expect(ids(await json('memory facts list --participant=ana'))).toEqual([id]);
  for (const how of ['--query=coffee --participant=ana', '--embedding=[1,0]'])
    expect(await json('memory search', how)).toMatchObject({ results: [{ fact: { id } }] });
  expect(await json('memory facts verify', id)).toMatchObject({ trust: 'verified' });
  expect((await run('memory facts log --table', id)).stdout).toMatch(/^supersede +2 /m);
  await json('memory facts delete', id);
  expect(await run('memory facts get', id)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Error \[not-found\]/),
  });
});

test('a fact written from an erased one is read through its approval', async () => {
  const source = await remember(shell.kindgi, 'ana');
  await json('memory facts write --type=summary --content="teas" --derived-from', source.id);
  await json('memory erasures create --participant=ana --wait');
  const [review] = ids(await json('approvals list --subject-kind=memory-fact'));
  expect(await json('approvals fact', review)).toMatchObject({ content: 'teas' });
});

test('a key is minted, held to its role, and revoked', async () => {
  const { token, tokenId } = await json('tokens mint --label=app --for=user:app');
  expect(await json('whoami --token', token)).toMatchObject({ actor: 'user:app' });
  expect((await run('memory erasures list --token', token)).stderr).toMatch(/^Error \[auth\]: /);
  expect((await run('tokens list --table')).stdout).toMatch(new RegExp(`${tokenId} +member .* app`));
  await json('tokens revoke', tokenId);
  expect(await json('tokens get', tokenId)).toHaveProperty('revokedAt');
  expect((await run('whoami --token', token)).code).toBe(1);
});

test('a new tenant comes with its own key', async () => {
  const { tenantId, token } = await json('tenants create --name=second --token', shell.server.token);
  expect(await json('whoami --token', token)).toMatchObject({ tenantId });
});

test.each([
  ['runs begin --agent=a --input=hello', '--input must be JSON'],
  ['runs begin --agent=a --input=@none.json', "Can't read none.json"],
  ['runs begin --agent=a --subject=ana', '--subject <kind:id> must be one of'],
  ['runs list --limit=ten', '--limit must be a whole number'],
  ['runs list --status=done', '--status must be one of'],
  ['memory facts list --participant=a --scope={"participantId":"b"}', 'not both'],
  ['memory facts write --content=1', '--type'],
  ['memory erasure list', 'Did you mean erasures?'],
])('%s is a usage error', async (line, message) => {
  expect(await run(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test("a command does not load Node's fetch, which would double its time", async () => {
  writeFileSync(
    join(shell.cwd, 'spy.cjs'),
    "process.on('exit', () => console.error(process.moduleLoadList.join()));",
  );
  shell.env = { ...shell.env, NODE_OPTIONS: '--require ./spy.cjs' };
  const { code, stderr } = await shell.run('memory erasures create --fact=f1');
  expect(code).toBe(0);
  expect(stderr).toContain('NativeModule http');
  expect(stderr).not.toContain('deps/undici');
});
