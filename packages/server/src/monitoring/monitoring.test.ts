import { expect, test } from 'vitest';
import { all, begin, erase, participant } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { keep } from '../../testing/retention.ts';

const t = useServer({ KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });

async function monitoredTurn(body = { participantId: 'ada' }) {
  const run = await begin(t.kindgi, body);
  return t.kindgi.runs.end(run.id, {
    status: 'completed',
    records: [
      {
        type: 'observation',
        status: 'tool-error',
        failureDetail: 'No such order.',
        violations: [{ said: 'x' }],
      },
      { type: 'model-call', model: 'small-1', costUsd: 0.1, usage: { promptTokens: 8, completionTokens: 2 } },
      { type: 'model-call', model: 'small-1', costUsd: 0.2, error: { message: 'Too long.' } },
      {
        type: 'delivery',
        endpointId: 'crm',
        status: 'failed',
        lastResponseStatus: 502,
        lastError: 'Bad gateway.',
      },
    ],
  });
}

const read = async () => ({
  observations: await all(t.kindgi.observations.list()),
  costs: await all(t.kindgi.cost.records.list({ limit: 1 })),
  deliveries: await all(t.kindgi.webhookEndpoints.deliveries('crm')),
});

test('an erasure takes the text and error messages, and leaves the statuses and costs', async () => {
  await monitoredTurn();
  const { observations, costs, deliveries } = await read();
  expect(observations).toMatchObject([{ turnNumber: 1, costUsd: '0.3', failureDetail: 'No such order.' }]);
  expect(costs).toMatchObject([
    { costUsd: 0.2, status: 'failed', error: { message: 'Too long.' } },
    { costUsd: 0.1, status: 'ok', usage: { promptTokens: 8 } },
  ]);
  expect(deliveries).toMatchObject([{ lastError: 'Bad gateway.', lastResponseStatus: 502 }]);

  await erase(t.kindgi, participant('ada'));

  expect(await read()).toEqual({
    observations: [{ ...observations[0], failureDetail: undefined, violations: [] }],
    costs: costs.map((cost) => ({ ...cost, error: undefined })),
    deliveries: [{ ...deliveries[0], lastError: null }],
  });
});

test('costs outlive a purged run, and its observations and deliveries go with it', async () => {
  await monitoredTurn();
  const { costs } = await read();
  await keep(t.kindgi, '*', 0);
  await t.kindgi.retention.sweep();
  expect(await read()).toEqual({ observations: [], costs, deliveries: [] });
});

test('lists keep to their filters', async () => {
  await monitoredTurn();
  await t.advance(1000);
  const { id: runId, agent, createdAt } = await monitoredTurn({ agent: 'billing' });
  const { agentId, conversationId } = { ...agent, agentId: agent.id };

  for (const query of [{ runId }, { agentId }, { conversationId }, { since: createdAt }])
    expect((await t.kindgi.observations.list(query)).data).toMatchObject([{ agentId }]);
  for (const query of [{ runId }, { agentId }, { conversationId }, { from: createdAt }])
    expect((await t.kindgi.cost.records.list(query)).data).toMatchObject([{ runId }, { runId }]);
  expect((await t.kindgi.observations.list({ until: createdAt })).data).toMatchObject([
    { agentId: 'support' },
  ]);
  expect((await t.kindgi.cost.records.list({ to: createdAt, category: 'other' })).data).toEqual([]);
  expect((await t.kindgi.webhookEndpoints.deliveries('crm', { status: 'delivered' })).data).toEqual([]);
});

test("a flow's run takes no observation, and then none of the request's records", async () => {
  await expect(monitoredTurn({ flow: 'export' })).rejects.toThrow('records[0]');
  expect((await read()).costs).toEqual([]);
});

test('a violation is one audit event per guardrail, run and step, however it is sent', async () => {
  const violation = (guardrailId, nodeId, outcome = 'blocked') => ({
    type: 'guardrail-violation',
    guardrailId,
    nodeId,
    outcome,
  });
  const records = [
    violation('pii', 'a'),
    violation('pii', 'a'),
    violation('pii', 'b'),
    violation('tone', 'a', 'allowed'),
  ];
  const runs = [await begin(t.kindgi), await begin(t.kindgi)];
  await Promise.all([...runs, ...runs].map(({ id }) => t.kindgi.runs.record(id, { records })));

  for (const { id: runId } of runs) {
    const { data } = await t.kindgi.compliance.evidence.list({ kind: 'guardrail-violation', runId });
    expect(
      data.map(({ outcome, payload }) => `${payload.guardrailId} ${payload.nodeId} ${outcome}`).sort(),
    ).toEqual(['pii a denied', 'pii b denied', 'tone a allowed']);
  }
});
