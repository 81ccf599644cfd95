import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const facts: Scenario = async ({ kindgi }) => {
  const { facts } = kindgi.memory;
  const scope = { participantId: 'ana' };
  const run = await kindgi.runs.begin({ agent: 'support', input: {}, ...scope });
  const { id } = await facts.write({
    type: 'preference',
    scope,
    content: 'prefers tea',
    embedding: [1, 0],
    subjects: [{ kind: 'external', id: 'crm-7' }],
    retention: { keepDays: 30 },
    generatedBy: { runId: run.id, stepId: 'answer' },
    validFrom: '2020-01-01T00:00:00Z',
    validUntil: '2999-01-01T00:00:00Z',
    observedAt: '2020-01-01T00:00:00Z',
  });
  await facts.write({ type: 'summary', scope: {}, content: { drinks: ['tea'] }, derivedFrom: [id] });
  await facts.supersede(id, { content: 'prefers green tea', embedding: [1, 0], expectVersion: 1 });
  await facts.verify(id);
  await facts.read(id, { version: 1 });
  await facts.list({ scope: JSON.stringify(scope), type: 'preference' });
  await facts.list({ limit: 1 });
  await facts.revisions(id);
  expect(await kindgi.memory.search({ mode: 'both', query: 'tea', embedding: [1, 0], scope })).toHaveLength(
    1,
  );
  await expect(kindgi.memory.search({ mode: 'semantic', query: 'tea' })).rejects.toMatchObject({
    status: 422,
  });

  await facts.hold(id, { legalHold: true });
  await expect(facts.delete(id)).rejects.toMatchObject({ status: 409 });
  await facts.hold(id, { legalHold: false });
  await facts.log(id);
  await facts.delete(id);
};

export default facts;
