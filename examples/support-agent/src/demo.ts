// Runs the agent for three made-up customers on a throwaway server, erases one, and shows what is left.
import { startTestServer } from '@kindgi/mock-server';
import type { TurnResult } from '@kindgi/sdk/client';
import { createSupportAgent } from './agent.ts';
import { holdingsOf } from './holdings.ts';
import { scriptedModel } from './scripted-model.ts';

const CUSTOMERS = {
  ana: ['Remember that I live at 4 Fern Lane.', 'Refund order 1042, the fig came frozen.'],
  ben: ['Remember that I have a cat who eats ferns.', 'Refund order 1077, the pot was cracked.'],
  chi: ['Remember that my balcony faces north.'],
};

const { client: kindgi, stop } = await startTestServer();
const agent = createSupportAgent({ kindgi, model: scriptedModel, payRefund: async () => {} });
const heading = (text: string): void => console.log(`\n${text}\n`);
const show = (who: string, text: string): void => console.log(`  ${who.padEnd(6)} ${text}`);
const showTurn = (turn: TurnResult<string>): void =>
  show('agent', turn.status === 'completed' ? turn.output : '(waits for an approval)');

async function chat(participantId: string, texts: string[]): Promise<TurnResult<string> | undefined> {
  let turn: TurnResult<string> | undefined;
  for (const text of texts) {
    show(participantId, text);
    turn = await agent.ask({ participantId, conversationId: turn?.conversationId, text });
    showTurn(turn);
  }
  return turn;
}

async function census(): Promise<Map<string, string>> {
  const lines = new Map<string, string>();
  for (const name of Object.keys(CUSTOMERS)) {
    lines.set(
      name,
      Object.entries(await holdingsOf(kindgi, name))
        .map(([what, count]) => `${what} ${count}`)
        .join(', '),
    );
  }
  return lines;
}

try {
  heading('1. Three made-up customers talk to the agent. Only the refund for ben is decided.');
  for (const [name, texts] of Object.entries(CUSTOMERS)) {
    const last = await chat(name, texts);
    if (name !== 'ben' || last?.status !== 'suspended' || !last.approvalId) continue;
    await kindgi.approvals.decide(last.approvalId, { decision: 'approve' });
    show('admin', '(approves)');
    showTurn(await agent.resume(last.runId));
  }
  const before = await census();

  heading('2. ana asks to be forgotten. What went, by store:');
  const { id } = await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
  const { status, counts } = await kindgi.memory.erasures.wait(id);
  for (const [store, count] of Object.entries(counts)) if (count > 0) show(String(count).padStart(5), store);
  console.log(`\n  The erasure is ${status}.`);

  heading('3. What stayed:');
  for (const [name, line] of await census()) show(name, `${before.get(name)}  ->  ${line}`);
  console.log();
  for await (const { title, status, subjectRef } of kindgi.approvals.list()) {
    console.log(`  Approval "${title}", ${status}: ${JSON.stringify(subjectRef)}`);
  }

  heading('4. Each comes back, in a new conversation.');
  for (const name of Object.keys(CUSTOMERS)) await chat(name, ['What do you know about me?']);
} finally {
  await stop();
}
