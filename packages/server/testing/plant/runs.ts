import type { RunRecord } from '@kindgi/sdk';
import { begin, turn } from '../actions.ts';
import type { Planter } from '../plant.ts';

const plantRuns: Planter = async ({ kindgi, participantId, text }) => {
  const { runs, conversations, approvals } = kindgi;
  const object = { [text]: text };
  const open = { agentId: 'support', agentVersion: '1.0.0', title: text, metadata: object };
  const { id: conversationId } = await conversations.open({ ...open, participantId, scope: object });
  await conversations.unregister((await conversations.open({ ...open, scope: { participantId } })).id);

  const node = {
    id: text,
    kind: text,
    timestamp: '2027-01-01T00:00:00Z',
    actor: text,
    contentHash: text,
    contentRef: text,
    attributes: object,
  };
  const records: RunRecord[] = [
    { type: 'message', role: 'user', content: text, embedding: [1, 2, 3] },
    { type: 'message', role: 'tool', content: object },
    { type: 'journal', kind: 'step.completed', nodeId: 'answer', payload: object },
    { type: 'snapshot', state: object },
    { type: 'provenance', dag: { nodes: [node], edges: [{ from: text, to: text, kind: text }] } },
  ];
  const approval = { subjectKind: 'tool-call:pending', title: 'Refund', subjectRef: object };

  const flow = await begin(kindgi, { flow: 'intake', input: object });
  const run = await begin(kindgi, { conversationId, parentRunId: flow.id, input: object });
  await runs.record(run.id, { records }, { idempotencyKey: text });
  const { approvalId = '' } = await runs.suspend(run.id, { nodeId: 'refund', state: object, approval });
  await approvals.decide(approvalId, { decision: 'approve', rationale: text, value: object });
  await runs.resume(run.id, { value: object });
  // A sub-agent, a sibling step and a replay, none of which names the person.
  await turn(kindgi, { parentRunId: run.id }, text);
  await turn(kindgi, { flow: 'summarise', parentRunId: flow.id }, text);
  await turn(kindgi, { replayOf: run.id }, text);
  await runs.end(run.id, { status: 'failed', output: object, failureMessage: text, records });
  await runs.end(flow.id, { status: 'completed', output: object });

  await turn(kindgi, { flow: 'export', subjects: [{ kind: 'participant', id: participantId }] }, text);
  await turn(kindgi, { input: { participantId, userMessage: text } }, text);
  await runs.suspend((await begin(kindgi, { conversationId, input: text })).id, { state: text, approval });
  await conversations.recall({ query: text, participantId });
};

export default plantRuns;
