import fc from 'fast-check';
import { expect, test } from 'vitest';
import { all, begin, refusal, remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { DAY } from '../clock.ts';

const t = useServer();

test('any JSON is read back as it was written', async () => {
  const storable = fc
    .jsonValue({ stringUnit: 'grapheme' })
    .filter((value) => !JSON.stringify(value).includes('\\u0000'));
  await fc.assert(
    fc.asyncProperty(storable, async (content) => {
      const { id } = await remember(t.kindgi, 'ada', content);
      expect(JSON.stringify((await t.kindgi.memory.facts.read(id)).content)).toBe(JSON.stringify(content));
    }),
    {
      seed: 2027,
      numRuns: 60,
      examples: [[null], [''], [JSON.parse('{"__proto__":{"b":1},"a":"\\\\ \\"{,}\\u001e"}')]],
    },
  );
});

test('a new revision carries over what it leaves out, and the old one stays readable', async () => {
  const { facts } = t.kindgi.memory;
  const subjects = [{ kind: 'external', id: 'sam' }];
  const first = await remember(t.kindgi, 'ada', 'tea', {
    subjects,
    contentHash: 'h1',
    observedAt: '2026-05-01 12:00:00+02:00',
  });
  const second = await facts.supersede(first.id, { content: 'coffee', expectVersion: 1 });
  expect(second).toMatchObject({
    id: first.id,
    version: 2,
    supersedes: first.id,
    subjects,
    observedAt: '2026-05-01T10:00:00.000Z',
  });
  expect(second.contentHash).toBeUndefined();
  expect(await facts.read(first.id, { version: 1 })).toMatchObject({
    content: 'tea',
    invalidationReason: 'superseded',
  });
  await expect(facts.supersede(first.id, { content: 'x', expectVersion: 1 })).rejects.toMatchObject({
    status: 409,
    details: { currentVersion: 2 },
  });

  expect(await facts.verify(first.id)).toMatchObject({
    version: 3,
    trust: 'verified',
    content: 'coffee',
    supersedes: second.revisionId,
  });
  expect((await facts.revisions(first.id)).data.map(({ version }) => version)).toEqual([3, 2, 1]);
  expect((await all(facts.log(first.id, { limit: 2 }))).map(({ action }) => action)).toEqual([
    'write',
    'supersede',
    'verify',
  ]);
});

test('revisions written at the same time each get their own version', async () => {
  const { id } = await remember(t.kindgi, 'ada', 0);
  const written = await Promise.all(
    [1, 2, 3, 4].map((content) => t.kindgi.memory.facts.supersede(id, { content })),
  );
  expect(written.map(({ version }) => version).sort()).toEqual([2, 3, 4, 5]);
});

test('a deleted or expired fact leaves reads at once', async () => {
  const { facts } = t.kindgi.memory;
  const deleted = await remember(t.kindgi, 'ada', 'deleted');
  const expiring = await remember(t.kindgi, 'ada', 'expiring', {
    retention: { keepDays: 2, keepUntil: '2999-01-01T00:00:00Z' },
  });
  expect(Date.parse(expiring.expiresAt) - Date.parse(expiring.createdAt)).toBe(2 * DAY);
  expect((await facts.delete(deleted.id)).invalidationReason).toBe('deleted');
  expect((await facts.list()).data).toEqual([expiring]);
  await t.advance(2 * DAY);
  expect((await facts.list()).data).toEqual([]);
  for (const { id } of [deleted, expiring]) expect(await refusal(facts.read(id))).toBe('404 fact-not-found');
});

test('a hold takes an admin by any route, and stops every change', async () => {
  const member = await t.member();
  const retention = { legalHold: true };
  const { id } = await remember(member, 'ada', 'x');
  const byMember = [
    remember(member, 'ada', 'x', { retention }),
    member.memory.facts.supersede(id, { content: 'y', retention }),
    member.memory.facts.hold(id, retention),
  ];
  expect(await Promise.all(byMember.map(refusal))).toEqual(Array(3).fill('403 permission-denied'));

  const { facts } = t.kindgi.memory;
  expect((await facts.hold(id, retention)).retention).toEqual(retention);
  const changes = [
    facts.supersede(id, { content: 'y', retention: { legalHold: false } }),
    facts.verify(id),
    facts.delete(id),
  ];
  expect(await Promise.all(changes.map(refusal))).toEqual(Array(3).fill('409 legal-hold'));
});

test("a fact that a run wrote is the agent's, and unverified", async () => {
  const run = await begin(t.kindgi, { agentVersion: '2.0.0' });
  expect(await remember(t.kindgi, 'ada', 'x', { generatedBy: { runId: run.id } })).toMatchObject({
    trust: 'unverified',
    attributedTo: { kind: 'agent', id: 'support', agentVersion: '2.0.0' },
  });
});

test('lists are filtered by type and scope, newest first across pages', async () => {
  for (const content of [1, 2, 3]) await remember(t.kindgi, 'ada', content);
  await remember(t.kindgi, 'ada', 'other type', { type: 'plan' });
  await remember(t.kindgi, 'bo', 'about ada', { subjects: [{ kind: 'participant', id: 'ada' }] });
  const listed = await all(
    t.kindgi.memory.facts.list({ type: 'note', scope: '{"participantId":"ada"}', limit: 2 }),
  );
  expect(listed.map(({ content }) => content)).toEqual([3, 2, 1]);
  for (const scope of ['ada', '[]', '{"participantId":""}', '{"a":"\\u0000"}']) {
    expect(await refusal(t.kindgi.memory.facts.list({ scope }))).toBe('400 bad-input');
  }
  const foreign = { tenantId: t.server.tenantId };
  expect(await refusal(remember(t.kindgi, 'ada', 'x', { scope: foreign }))).toBe('400 scope-mismatch');
});
