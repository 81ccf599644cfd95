import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

export const sameForEveryTenant = ['webhookEndpoints.deliveries'];

const monitoring: Scenario = async ({ kindgi }) => {
  const run = await kindgi.runs.begin({ agent: 'support', input: {} });
  const usage = { promptTokens: 10, completionTokens: 2 };
  await kindgi.runs.end(run.id, {
    status: 'completed',
    records: [
      { type: 'observation', status: 'model-error', failureDetail: 'It timed out.' },
      { type: 'model-call', model: 'small-1', costUsd: 0.002, usage, error: { message: 'Timeout' } },
      { type: 'delivery', endpointId: 'crm', status: 'delivered' },
      { type: 'guardrail-violation', guardrailId: 'no-secrets', nodeId: 'answer', outcome: 'allowed' },
    ],
  });
  expect((await kindgi.observations.list({ agentId: 'support' })).data).toHaveLength(1);
  expect((await kindgi.webhookEndpoints.deliveries('crm')).data).toHaveLength(1);
  const costs = await kindgi.cost.records.list({ runId: run.id });
  await kindgi.cost.records.get(costs.data[0]?.id ?? '');
};

export default monitoring;
