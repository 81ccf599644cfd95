import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startTestServer } from '@kindgi/mock-server';
import { createClient } from '@kindgi/sdk/client';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { createSupportAgent } from './agent.ts';
import { holdingsOf } from './holdings.ts';
import { scriptedModel } from './scripted-model.ts';

const { client: admin, apiUrl, reset, stop } = await startTestServer();
beforeEach(reset);
afterAll(stop);

async function newAgent(model = scriptedModel) {
  const { secret } = await admin.tokens.create({ role: 'member' });
  const kindgi = createClient({ apiUrl, auth: { kind: 'apiToken', token: secret } });
  const payRefund = vi.fn(async () => {});
  const { ask, resume } = createSupportAgent({ kindgi, model, payRefund });
  return {
    payRefund,
    resume,
    ask: (participantId, text, conversationId) => ask({ participantId, text, conversationId }),
  };
}

test('loads the history of a conversation from the server', async () => {
  const { conversationId } = await (await newAgent()).ask('ana', 'My fig drops its leaves.');
  const { output } = await (await newAgent()).ask('ana', 'What did I say?', conversationId);
  expect(output).toBe('You said: My fig drops its leaves.');
});

test("does not answer in someone else's conversation", async () => {
  const { ask } = await newAgent();
  const { conversationId } = await ask('ana', 'Hello.');
  await expect(ask('ben', 'What did I say?', conversationId)).rejects.toThrow('participantId');
});

test('remembers a fact in a later conversation, for that customer alone', async () => {
  const { ask } = await newAgent();
  await ask('ana', 'Remember that I like moss.');
  expect((await ask('ana', 'What do you know?')).output).toBe('You told me: I like moss.');
  expect((await ask('ben', 'What do you know?')).output).toBe('You told me: nothing.');
});

test('shows the model a remember tool that takes nothing but the fact', async () => {
  const doGenerate = vi.fn(scriptedModel.doGenerate);
  await (await newAgent({ ...scriptedModel, doGenerate })).ask('ana', 'Hello.');
  const { inputSchema } = doGenerate.mock.calls[0][0].tools.find(({ name }) => name === 'kindgi_remember');
  expect(Object.keys(inputSchema.properties)).toEqual(['fact']);
});

test.for([
  ['approve', 'Your refund is on its way.', [[{ order: '7', reason: 'it wilted' }]]],
  ['reject', 'I am sorry, the refund was declined.', []],
])(
  'pauses a refund, and a new process goes on after an admin says %s',
  async ([decision, reply, payments]) => {
    const first = await newAgent();
    const { runId, approvalId } = await first.ask('ana', 'Refund order 7, it wilted');
    await admin.approvals.decide(approvalId, { decision });
    const second = await newAgent();
    expect((await second.resume(runId)).output).toBe(reply);
    await expect(second.resume(runId)).rejects.toMatchObject({ status: 409 });
    expect([first.payRefund.mock.calls, second.payRefund.mock.calls]).toEqual([[], payments]);
  },
);

test("records a failed turn, with the customer's message, when the model is down", async () => {
  const { ask } = await newAgent({ ...scriptedModel, doGenerate: () => Promise.reject(new Error('down')) });
  await expect(ask('ana', 'Hello.')).rejects.toThrow('down');
  expect((await admin.runs.list()).data).toMatchObject([{ status: 'failed' }]);
  expect((await holdingsOf(admin, 'ana')).messages).toBe(1);
});

test('forgets an erased customer, drops their paused refund, and still knows the others', async () => {
  const { ask, resume } = await newAgent();
  for (const name of ['ana', 'ben']) await ask(name, `Remember that I am ${name}.`);
  const paused = await ask('ana', 'Refund order 7, it wilted');
  const { id } = await admin.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
  await admin.memory.erasures.wait(id);

  expect(await holdingsOf(admin, 'ana')).toEqual({ conversations: 0, messages: 0, facts: 0 });
  expect(await holdingsOf(admin, 'ben')).toEqual({ conversations: 1, messages: 2, facts: 1 });
  expect(JSON.stringify(await admin.approvals.get(paused.approvalId))).not.toContain('wilted');
  await expect(resume(paused.runId)).rejects.toMatchObject({ status: 410 });
  expect((await ask('ana', 'What do you know?')).output).toBe('You told me: nothing.');
});

test('the demo prints what went and what stayed', { timeout: 180_000 }, async () => {
  const demo = join(import.meta.dirname, 'demo.ts');
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', demo]);
  const afterErasure = stdout.slice(stdout.indexOf('The erasure is completed.'));
  expect(afterErasure).toMatch(/ana .* -> {2}conversations 0, messages 0, facts 0/);
  expect(afterErasure).toContain('a cat who eats ferns');
  expect(afterErasure).not.toMatch(/Fern Lane|frozen/);
});
