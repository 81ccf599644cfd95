import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const judging: Scenario = async ({ kindgi }) => {
  const { judgments, judgeClasses, judgingRules, judgingQueue } = kindgi;
  const { id: judgeClassId } = await judgeClasses.create({
    scope: { kind: 'project' },
    name: 'Leads',
    weight: 2,
  });
  await judgeClasses.update(judgeClassId, { weight: 3 });
  const { projectId = '' } = (await judgeClasses.get(judgeClassId)).scope;
  await judgeClasses.list();
  const { ruleId } = await judgingRules.create(projectId, {
    name: 'Support',
    when: { agentIds: ['support'] },
    judgeClassId,
  });
  await judgingRules.update(projectId, ruleId, { maxOpen: 5 });
  await judgingRules.list(projectId);

  const { id: runId } = await kindgi.runs.begin({ agent: 'support', participantId: 'ada', input: 'hello' });
  await kindgi.runs.end(runId, { status: 'completed', output: { response: 'hi' } });
  await judgingQueue.dismiss(projectId, runId, { reason: 'A greeting.' });
  await judgingQueue.reopen(projectId, runId);
  const item = { key: 'answer', pointer: '/response', rank: 0 };
  const { id } = await judgments.create({ runId, item, verdict: 'yes', reason: 'Polite.', judgeClassId });
  await judgments.list({ runId });
  await judgments.get(id);
  expect((await judgingQueue.list(projectId)).data).toMatchObject([{ state: 'judged' }]);
  await judgingRules.results(projectId, ruleId);

  const erasure = await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: 'ada' } });
  await kindgi.memory.erasures.get(erasure.id, { waitSeconds: 20 });
  expect((await judgments.get(id)).run.input).toBeNull();
  await judgments.unregister(id);
  await judgeClasses.unregister(judgeClassId);
};

export default judging;
