import { begin } from '../actions.ts';
import type { Planter } from '../plant.ts';

const plantMonitoring: Planter = async ({ kindgi, participantId, text }) => {
  const run = await begin(kindgi, { participantId });
  await kindgi.runs.end(run.id, {
    status: 'completed',
    records: [
      { type: 'observation', status: 'tool-error', failureDetail: text, violations: [{ [text]: text }] },
      { type: 'model-call', model: 'small-1', costUsd: 0.01, error: { message: text } },
      { type: 'delivery', endpointId: 'crm', status: 'failed', lastError: text },
      { type: 'guardrail-violation', guardrailId: 'no-secrets', nodeId: 'answer', outcome: 'blocked' },
    ],
  });
};

export default plantMonitoring;
