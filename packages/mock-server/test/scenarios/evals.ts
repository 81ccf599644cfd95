import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

export const sameForEveryTenant = ['evalSuites.fromJudgments', 'evalSuites.versions'];

const evals: Scenario = async ({ kindgi }) => {
  const { evalSuites, evalRuns, proposals } = kindgi;
  const { id: caseId } = await kindgi.runs.begin({ flow: 'triage', participantId: 'ada', input: 'hello' });
  await kindgi.runs.end(caseId, { status: 'completed', output: 'greeting' });
  await kindgi.judgments.create({
    runId: caseId,
    item: { key: 'label' },
    verdict: 'no',
    reason: 'Too vague.',
  });

  await evalSuites.fromJudgments('labels', { version: '1.0.0', flowId: 'triage' });
  await evalSuites.versions('labels');
  await evalSuites.cases('labels', '1.0.0');
  const { runId } = await evalSuites.run('labels', { flowRef: { flowId: 'triage', version: '2.0.0' } });
  await evalRuns.record(runId, { results: [{ caseId, score: 1, output: 'small talk' }] });
  await evalRuns.results(runId);
  await evalRuns.end(runId);
  await evalRuns.list();
  await proposals.create('labels', '1.0.0', { draft: 'Name the topic.', hypothesis: 'Labels are vague.' });
  await proposals.list('labels', '1.0.0');

  const erasure = await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: 'ada' } });
  await kindgi.memory.erasures.get(erasure.id, { waitSeconds: 20 });
  await evalSuites.cases('labels', '1.0.0');
  expect((await evalRuns.get(runId)).result?.summary.erased).toBe(1);
  await evalSuites.unregister('labels', '1.0.0');
  await evalSuites.reinstate('labels', '1.0.0');
};

export default evals;
