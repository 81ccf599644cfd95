import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const proof: Scenario = async ({ kindgi }) => {
  const { erasures, facts } = kindgi.memory;
  const selector = { subject: { kind: 'participant', id: 'proved' } } as const;
  await facts.write({ type: 'note', scope: { participantId: 'proved' }, content: 'prefers tea' });
  const { counts } = await erasures.preview(selector);
  for await (const _ of await kindgi.memory.export(selector));

  const { id } = await erasures.create(selector);
  expect((await erasures.wait(id)).counts).toEqual(counts);
  await kindgi.doctor.report();
  await erasures.scrub();
  expect(await erasures.lookup(selector)).toMatchObject([{ id, scrubbedAt: expect.any(String) }]);
  await erasures.receipt(id);
};

export default proof;
