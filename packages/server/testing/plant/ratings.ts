import { randomUUID } from 'node:crypto';
import { begin, turn } from '../actions.ts';
import type { Planter } from '../plant.ts';
import { judge } from '../records.ts';

const plantRatings: Planter = async ({ kindgi, participantId, text }) => {
  const { judgments, judgingRules, judgingQueue, evalSuites, evalRuns } = kindgi;
  const agent = `rated-${randomUUID()}`;
  const key = { idempotencyKey: text };
  await judgingRules.create('default', { name: 'All', when: { agentIds: [agent] }, maxOpen: 1 });

  const { id: runId } = await begin(kindgi, { agent, participantId, input: text });
  await kindgi.runs.end(runId, { status: 'completed', output: { response: text, [text]: text } });
  await judgingQueue.dismiss('default', runId, { reason: text }, key);
  // One that waits, and one that the cap skips.
  await turn(kindgi, { agent, participantId }, text);
  await turn(kindgi, { agent, participantId }, text);

  const pointer = `/${text.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  await judgments.create({ runId, item: { key: 'field', pointer }, verdict: 'no', reason: text }, key);
  await judge(kindgi, runId, { reason: text });
  await judge(kindgi, runId, { reason: text, participantId });
  // What they said about a run that is not theirs, and the judgment that it replaced.
  const other = await turn(kindgi, { agent });
  await judge(kindgi, other.id, { reason: text, participantId });
  await judge(kindgi, other.id, { reason: text, participantId });

  await evalSuites.fromJudgments(agent, { version: '1', agentId: agent });
  const comparison = await evalSuites.run(agent, { agentRef: { agentId: agent } });
  await evalRuns.record(
    comparison.runId,
    { results: [{ caseId: runId, output: text, note: text, error: text }] },
    key,
  );
  await evalRuns.end(comparison.runId);
  await evalSuites.fromJudgments(agent, { version: '2', agentId: agent });
  await evalSuites.unregister(agent, '2');
};

export default plantRatings;
