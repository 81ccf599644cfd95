import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const runs: Scenario = async ({ kindgi }) => {
  const { runs, approvals } = kindgi;
  const flow = await runs.begin({ flow: 'intake', input: {} });
  const { id } = await runs.begin({
    agent: 'support',
    participantId: 'ana',
    parentRunId: flow.id,
    input: { userMessage: 'Refund me' },
  });
  const node = { id: 'answer', kind: 'model-call', timestamp: '2027-01-01T00:00:00Z' };
  await runs.record(id, {
    records: [
      { type: 'message', role: 'user', content: 'Refund me' },
      { type: 'journal', kind: 'step.completed', nodeId: 'answer', payload: { ok: true } },
      { type: 'snapshot', state: { step: 1 } },
      { type: 'provenance', dag: { nodes: [node], edges: [] } },
    ],
  });

  const approval = { subjectKind: 'tool-call:pending', title: 'Refund', subjectRef: { amount: 5 } };
  const { approvalId } = await runs.suspend(id, { nodeId: 'refund', state: { step: 2 }, approval });
  await approvals.list({ status: 'pending' });
  await approvals.decide(approvalId, { decision: 'approve', rationale: 'Small sum', value: 5 });
  await approvals.get(approvalId);
  expect(await runs.resume(id)).toMatchObject({ state: { step: 2 }, value: 5 });

  await runs.end(id, { status: 'failed', output: {}, failureMessage: 'The bank did not answer' });
  await runs.cancel(flow.id);
  await runs.get(id);
  await runs.list({ limit: 1 });
  await runs.journal(id);
  await kindgi.provenance.get(id);
};

export default runs;
