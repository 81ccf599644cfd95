import { begin } from '../actions.ts';
import type { Planter } from '../plant.ts';

const plantFacts: Planter = async ({ kindgi, participantId, text }) => {
  const { facts } = kindgi.memory;
  const key = { idempotencyKey: text };
  const fields = { content: { [text]: text }, contentHash: text, embedding: [1, 2, 3] };
  const subjects = [
    { kind: 'participant', id: participantId },
    { kind: 'external', id: text },
    { kind: 'user', id: text },
  ] as const;
  const run = await begin(kindgi, { participantId });
  const scope = { participantId, threadId: text, userId: text, orgId: text, sessionId: text, [text]: text };
  const generatedBy = { runId: run.id, stepId: text, toolCallId: text };

  const fact = await facts.write({ type: text, scope, ...fields, subjects: [...subjects], generatedBy }, key);
  await facts.supersede(fact.id, fields, key);
  await facts.verify(fact.id);
  await facts.write({
    type: text,
    scope,
    ...fields,
    derivedFrom: [fact.id],
    retention: { keepUntil: '2020-01-01T00:00:00Z' },
  });
  await facts.delete((await facts.write({ type: text, scope, ...fields })).id);
  // Tied by its conversation alone, and by an old revision alone.
  await facts.write({ type: text, scope: { threadId: run.agent?.conversationId }, ...fields });
  const formerly = await facts.write({ type: text, scope: {}, ...fields, subjects: [subjects[0]] });
  await facts.supersede(formerly.id, { content: text, subjects: [] });
  await kindgi.runs.end(run.id, { status: 'completed' });
  await facts.list({ scope: JSON.stringify({ participantId }) });
  await kindgi.memory.search({ mode: 'keyword', query: text, scope: { participantId } });
};

export default plantFacts;
