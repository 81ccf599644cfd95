import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const audit: Scenario = async ({ kindgi }) => {
  const { evidence } = kindgi.compliance;
  const run = await kindgi.runs.begin({ agent: 'support', participantId: 'ana', input: {} });
  await kindgi.runs.end(run.id, { status: 'failed', failureMessage: 'the model timed out' });
  const { id } = await kindgi.audit.events.create({
    kind: 'person-added',
    outcome: 'succeeded',
    participantId: 'ana',
    evidence: { team: 'support' },
  });
  await kindgi.audit.authz.list({ outcome: 'allowed', order: 'desc', limit: 1 });
  await evidence.list({ runId: run.id });
  await evidence.get(id);
  const [key] = (await kindgi.exportSigningKeys.list()).data;
  const bundle = await evidence.export({ filter: { kind: 'run-outcome' } });
  expect(bundle.signingKeyId).toBe(key.keyId);
};

export default audit;
