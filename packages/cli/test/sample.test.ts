import { expect, test } from 'vitest';
import { newFolder, startDev } from './harness.ts';

const person = (id) => ({ subject: { kind: 'participant', id } }) as const;

test('--sample fills a folder with no data once, and each person does what it says', {
  timeout: 180_000,
}, async () => {
  const cwd = newFolder();
  await (await startDev({ cwd })).stop();
  const first = await startDev({ cwd }, '--sample');
  const { erasures, facts } = first.kindgi.memory;
  const erase = async (id) => erasures.wait((await erasures.create(person(id))).id);
  const { data: deleted } = await first.kindgi.retention.scheduled();
  expect(deleted.map(({ pastGrace }) => pastGrace).sort()).toEqual([false, false, true]);
  expect(await erase('sample-ana')).toMatchObject({
    status: 'completed',
    counts: { memory_facts_review: 1 },
  });
  await expect(erase('sample-ben')).rejects.toMatchObject({ error: { serverCode: 'legal-hold' } });
  expect(await erase('sample-cleo')).toMatchObject({ status: 'waiting-on-run' });
  const left = await facts.list();
  expect((await first.stop()).stdout).toMatch(/all made up.*sample-ana/s);

  const second = await startDev({ cwd }, '--sample');
  expect(await second.kindgi.memory.facts.list()).toEqual(left);
  expect((await second.stop()).stdout).toContain('Sample: not added');
});

test('--sample leaves alone a folder whose only record is deleted', { timeout: 180_000 }, async () => {
  const cwd = newFolder();
  const first = await startDev({ cwd });
  const { facts } = first.kindgi.memory;
  await facts.delete((await facts.write({ type: 'note', scope: {}, content: 'mine' })).id);
  await first.stop();
  const second = await startDev({ cwd }, '--sample');
  expect((await second.kindgi.policies.list()).data).toEqual([]);
  expect((await second.stop()).stdout).toContain('Sample: not added');
});
