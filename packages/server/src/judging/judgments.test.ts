import { expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { buildSet, judge } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';

const t = useServer();
const newClass = (name, weight, scope = { kind: 'tenant' }) =>
  t.kindgi.judgeClasses.create({ scope, name, weight });

test('a judgment of an erased run keeps its verdict, judge and time, and nothing that was said', async () => {
  const run = await turn(t.kindgi, { participantId: 'ada' }, 'hello');
  const key = { idempotencyKey: 'once' };
  const body = {
    runId: run.id,
    item: { key: 'answer', pointer: '/response' },
    verdict: 'no',
    reason: 'rude',
    participantId: 'bob',
  };
  const { reason: _, ...kept } = await t.kindgi.judgments.create(body, key);
  expect(await t.kindgi.judgments.get(kept.id)).toMatchObject({
    reason: 'rude',
    itemValue: 'You said hello',
    run: { input: { userMessage: 'hello' }, output: { response: 'You said hello' } },
  });

  await erase(t.kindgi, participant('ada'));

  expect(await t.kindgi.judgments.get(kept.id)).toEqual({
    ...kept,
    item: { key: 'answer' },
    run: { runId: run.id, subject: kept.subject, input: null, output: null, capturedAt: kept.createdAt },
  });
  expect(await refusal(judge(t.kindgi, run.id))).toBe('410 run-erased');
  expect(await refusal(t.kindgi.judgments.create(body, key))).toBe('410 run-erased');
});

test("erasing a participant who judged takes their id and reason, and leaves the other person's run", async () => {
  const run = await turn(t.kindgi, { participantId: 'ada' }, 'hello');
  const { id } = await judge(t.kindgi, run.id, { participantId: 'bob', reason: 'rude' });
  const { participantId: _, reason: __, ...kept } = await t.kindgi.judgments.get(id);

  await erase(t.kindgi, participant('bob'));
  // It must not be taken for the same judge's, now that neither names anyone.
  await judge(t.kindgi, run.id);

  expect(await t.kindgi.judgments.get(id)).toEqual(kept);
});

test('a participant who is being erased can give no judgment', async () => {
  const run = await turn(t.kindgi, {});
  await begin(t.kindgi, { participantId: 'bob' });
  await t.kindgi.memory.erasures.create(participant('bob'));
  expect(await refusal(judge(t.kindgi, run.id, { participantId: 'bob' }))).toBe('409 erasure-in-progress');
});

test("a judge's second judgment of an item replaces their first, and nobody else's", async () => {
  const run = await turn(t.kindgi, {});
  await judge(t.kindgi, run.id, { participantId: 'bob' });
  const others = [
    await judge(t.kindgi, run.id, { participantId: 'eve' }),
    await judge(t.kindgi, run.id, { participantId: 'bob', item: { key: 'tone' } }),
    await judge(t.kindgi, run.id),
  ];
  const second = await judge(t.kindgi, run.id, { participantId: 'bob', verdict: 'no' });

  expect(await all(t.kindgi.judgments.list({ runId: run.id, limit: 2 }))).toEqual([
    second,
    ...others.reverse(),
  ]);
  expect((await t.kindgi.judgments.list({ verdict: 'no', agentId: 'support' })).data).toEqual([second]);
  expect((await t.kindgi.judgments.list({ flowId: 'support' })).data).toEqual([]);
});

test('only an item of a completed run can be judged, by a class that applies to it', async () => {
  const [running, silent] = [await begin(t.kindgi), await begin(t.kindgi)];
  await t.kindgi.runs.end(silent.id, { status: 'completed' });
  for (const { id } of [running, silent])
    expect(await refusal(judge(t.kindgi, id))).toBe('409 run-not-finished');

  await t.kindgi.runs.end(running.id, { status: 'completed', output: { 'a/b': [null], response: 'hi' } });
  const at = (pointer) => judge(t.kindgi, running.id, { item: { key: pointer || 'all', pointer } });
  expect((await t.kindgi.judgments.get((await at('/a~1b/0')).id)).itemValue).toBeNull();
  expect((await t.kindgi.judgments.get((await at('')).id)).itemValue).toHaveProperty('response');
  for (const pointer of ['/missing', '/a~1b/length', '/constructor', '/response/0'])
    expect(await refusal(at(pointer))).toBe('400 item-not-found');

  const [billing, retired] = [
    await newClass('a', 1, { kind: 'agent', agentId: 'billing' }),
    await newClass('a', 1),
  ];
  expect(await refusal(newClass('a', 2))).toBe('409 judge-class-name-taken');
  await t.kindgi.judgeClasses.unregister(retired.id);
  for (const { id: judgeClassId } of [billing, retired])
    expect(await refusal(judge(t.kindgi, running.id, { judgeClassId }))).toBe(
      '400 judge-class-not-applicable',
    );
  expect((await newClass('a', 2)).weight).toBe(2);
});

test("a judgment outlives its run, and the run's copy goes with the last removed judgment", async () => {
  const run = await turn(t.kindgi, {}, 'ibexword');
  const [first, second] = [
    await judge(t.kindgi, run.id),
    await judge(t.kindgi, run.id, { item: { key: 'tone' } }),
  ];
  await keep(t.kindgi, '*', 0);
  await t.kindgi.conversations.unregister(run.agent.conversationId);
  await keep(t.kindgi, 'conversation', 0);
  await t.kindgi.judgments.unregister(first.id);
  await t.kindgi.retention.sweep();

  expect(await refusal(t.kindgi.runs.get(run.id))).toBe('404 run-not-found');
  expect(await refusal(t.kindgi.judgments.unregister(first.id))).toBe('404 judgment-not-found');
  expect((await t.kindgi.judgments.get(second.id)).run.input).toEqual({ userMessage: 'ibexword' });

  await t.kindgi.judgments.unregister(second.id);
  await t.kindgi.retention.sweep();
  expect(await rowsHolding(t.server.database, 'ibexword')).toEqual([]);
});

test('the smallest weight and the largest can meet in one case', async () => {
  const run = await turn(t.kindgi, {});
  await judge(t.kindgi, run.id, { judgeClassId: (await newClass('least', Number.MIN_VALUE)).id });
  await judge(t.kindgi, run.id, { judgeClassId: (await newClass('most', 1e6)).id, verdict: 'no' });
  expect((await buildSet(t.kindgi)).caseCount).toBe(1);
});

test('a retired class is purged, and its judgments weigh what they did', async () => {
  const { id: judgeClassId } = await newClass('Leads', 3);
  const run = await turn(t.kindgi, {});
  await judge(t.kindgi, run.id, { judgeClassId });
  await judge(t.kindgi, run.id, { verdict: 'no' });
  await t.kindgi.judgeClasses.unregister(judgeClassId);
  await keep(t.kindgi, 'judge_class', 0);

  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(1);
  expect(await refusal(t.kindgi.judgeClasses.get(judgeClassId))).toBe('404 judge-class-not-found');
  await buildSet(t.kindgi);
  expect((await t.kindgi.evalSuites.cases('answers', '1')).data[0].items).toEqual([
    { key: 'answer', yes: 1, no: 1, yesWeight: 3, totalWeight: 4, reasons: [] },
  ]);
});
