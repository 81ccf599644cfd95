import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { judge } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';

const t = useServer();
const rule = (more = {}) => t.kindgi.judgingRules.create('default', { name: 'rule', ...more });
const queue = (query = {}) => all(t.kindgi.judgingQueue.list('default', { limit: 2, ...query }));
const dismiss = (run, reason) => t.kindgi.judgingQueue.dismiss('default', run.id, { reason });
const reopen = (run) => t.kindgi.judgingQueue.reopen('default', run.id);
const results = async ({ ruleId }) => (await t.kindgi.judgingRules.results('default', ruleId)).groups;
const turns = (count) => Promise.all(Array.from({ length: count }, () => turn(t.kindgi, { flow: 'f' })));

test('a rule queues the completed runs that it matches, and no others', async () => {
  const agents = await rule({ when: { agentIds: ['support'], versions: ['2'] } });
  const flows = await rule({ when: { flowIds: ['support'], includeDryRuns: true } });
  await rule({ enabled: false });
  const wanted = { agentVersion: '2' };
  const matched = [await turn(t.kindgi, wanted), await turn(t.kindgi, { flow: 'support', dryRun: true })];
  for (const other of [
    { agentVersion: '1' },
    { agent: 'billing' },
    { dryRun: true },
    { replayOf: matched[0].id },
    { evalRunId: randomUUID() },
  ])
    await turn(t.kindgi, { ...wanted, ...other });
  for (const ending of [{ status: 'failed', output: 'x' }, { status: 'completed' }])
    await t.kindgi.runs.end((await begin(t.kindgi, wanted)).id, ending);

  expect(await queue()).toMatchObject([
    {
      runId: matched[0].id,
      agentId: 'support',
      rules: [{ ruleId: agents.ruleId, version: 1 }],
      anyJudgment: true,
    },
    { runId: matched[1].id, flowId: 'support', rules: [{ ruleId: flows.ruleId, version: 1 }], state: 'open' },
  ]);
  expect((await t.kindgi.judgingQueue.list('default', { ruleId: flows.ruleId })).total).toBe(1);
});

test('a rule takes its sample, and keeps to its cap when runs end at once', async () => {
  const [sampled, capped] = [await rule({ sample: 0.5 }), await rule({ maxOpen: 3 })];
  await turns(60);

  // Each bound is missed about once in ten million tries.
  expect((await results(sampled))[0].open).toSatisfy((open) => open >= 10 && open <= 50);
  expect(await results(capped)).toMatchObject([{ open: 3, skippedByCap: 57 }]);
  await dismiss({ id: (await queue({ ruleId: capped.ruleId }))[0].runId });
  await turns(2);
  expect(await results(capped)).toMatchObject([{ open: 3, dismissed: 1, skippedByCap: 58 }]);
});

test('an item closes once every class that its rules want has judged', async () => {
  const { id: judgeClassId } = await t.kindgi.judgeClasses.create({
    scope: { kind: 'tenant' },
    name: 'a',
    weight: 1,
  });
  await rule();
  await rule({ judgeClassId });
  const run = await turn(t.kindgi, {});

  await judge(t.kindgi, run.id);
  expect(await queue({ judgeClassId })).toMatchObject([
    { state: 'open', wantedClassIds: [judgeClassId], progress: { total: 1, byClass: [] } },
  ]);
  await judge(t.kindgi, run.id, { judgeClassId });
  expect(await queue()).toMatchObject([
    { state: 'judged', progress: { total: 2, byClass: [{ judgeClassId, count: 1 }] } },
  ]);
  expect(await refusal(dismiss(run))).toBe('409 judging-item-not-open');

  await t.kindgi.judgeClasses.unregister(judgeClassId);
  expect((await t.kindgi.judgingRules.list('default')).data.map(({ enabled }) => enabled)).toEqual([
    false,
    true,
  ]);
});

test('a dismissed item can be reopened, and then has no reason', async () => {
  const unqueued = await turn(t.kindgi, {});
  await rule();
  const run = await turn(t.kindgi, {});

  expect(await dismiss(run, 'spam')).toMatchObject({
    state: 'dismissed',
    reason: 'spam',
    can: { reopen: true },
  });
  const reopened = await reopen(run);
  expect([reopened.state, reopened.reason, reopened.closedAt]).toEqual(['open', undefined, undefined]);
  expect(await refusal(reopen(run))).toBe('409 judging-item-not-open');
  expect(await refusal(dismiss(unqueued))).toBe('404 judging-item-not-found');
});

test.each([
  ['an erasure', () => erase(t.kindgi, participant('ada'))],
  ['a purge of the run', () => keep(t.kindgi, 'run', 0).then(() => t.kindgi.retention.sweep())],
])("%s closes a waiting item as erased, and clears a dismissal's reason", async (_, remove) => {
  await rule();
  const [waiting, dismissed] = [
    await turn(t.kindgi, { participantId: 'ada' }),
    await turn(t.kindgi, { participantId: 'ada' }),
  ];
  const { reason: __, ...closed } = await dismiss(dismissed, 'spam');

  await remove();

  expect(await queue()).toEqual([
    expect.objectContaining({ runId: waiting.id, state: 'erased', closedAt: expect.any(String) }),
    { ...closed, can: { dismiss: false, reopen: false } },
  ]);
  expect(await refusal(reopen(dismissed))).toBe('410 run-erased');
  expect(await refusal(dismiss(waiting, 'late'))).toBe('409 judging-item-not-open');
});

test('closed items and skipped runs are purged under `judgment`, counted from then', async () => {
  const capped = await rule({ maxOpen: 2 });
  await turns(3);
  await keep(t.kindgi, 'judgment', 60);
  await t.advance(40_000);
  await dismiss({ id: (await queue())[0].runId });

  await t.advance(40_000);
  await t.kindgi.retention.sweep();
  expect(await results(capped)).toMatchObject([{ open: 1, dismissed: 1, skippedByCap: 0 }]);
  await t.advance(40_000);
  await t.kindgi.retention.sweep();
  expect(await results(capped)).toMatchObject([{ open: 1, dismissed: 0 }]);
});
