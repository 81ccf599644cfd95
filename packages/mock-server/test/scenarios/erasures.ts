import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const erasures: Scenario = async ({ kindgi }) => {
  const { erasures, facts } = kindgi.memory;
  const { runs, approvals } = kindgi;
  const source = await facts.write({ type: 'note', scope: { participantId: 'ana' }, content: 'prefers tea' });
  const sharedFlow = await runs.begin({ flow: 'group-booking', input: {} });
  const turn = await runs.begin({
    agent: 'support',
    participantId: 'ana',
    parentRunId: sharedFlow.id,
    input: {},
  });
  await runs.begin({ agent: 'support', participantId: 'ben', parentRunId: sharedFlow.id, input: {} });
  await runs.suspend(turn.id);
  await facts.write({
    type: 'summary',
    scope: { participantId: 'ben' },
    content: 'tea for two',
    derivedFrom: [source.id],
  });

  const { id } = await erasures.create({ subject: { kind: 'participant', id: 'ana' } });
  expect(await erasures.wait(id)).toMatchObject({ status: 'waiting-on-run' });
  await erasures.resume(id, { force: true });
  expect(await erasures.wait(id)).toMatchObject({ status: 'completed' });
  await erasures.get(id);
  await erasures.list();
  await erasures.replay(await erasures.export());

  await expect(runs.record(turn.id, { records: [] })).rejects.toMatchObject({ status: 410 });
  await expect(facts.read(source.id)).rejects.toMatchObject({ status: 404 });
  const [review] = (await approvals.list({ status: 'pending' })).data;
  await approvals.fact(review.id);
};

export default erasures;
