import { expect, test } from 'vitest';
import { begin, erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';

const t = useServer();

/** Ada's records, and an erasure of her that can't finish while her last turn runs. */
async function erasureUnderWay() {
  const { kindgi } = t;
  const fact = await remember(kindgi, 'ada', 'blue kettle', { embedding: [1, 0] });
  const { conversationId } = (await turn(kindgi, { participantId: 'ada' }, 'blue kettle')).agent;
  const running = await begin(kindgi, { conversationId });
  await remember(kindgi, 'bo', 'blue kettle too', { embedding: [1, 1] });
  const { id } = await kindgi.memory.erasures.create(participant('ada'));
  const finish = async () => {
    await kindgi.runs.end(running.id, { status: 'completed' });
    await kindgi.memory.erasures.wait(id);
  };
  return { fact, conversationId, running, finish };
}

test('from the 202 on, no read returns their facts or messages', async () => {
  const { fact, conversationId } = await erasureUnderWay();
  const { memory, conversations } = t.kindgi;
  for (const read of [memory.facts.read, memory.facts.revisions, memory.facts.log]) {
    expect(await refusal(read(fact.id))).toBe('404 fact-not-found');
  }
  expect((await memory.facts.list()).data.map(({ content }) => content)).toEqual(['blue kettle too']);
  for (const mode of ['list', 'keyword', 'semantic', 'both']) {
    const results = await memory.search({ mode, query: 'kettle', embedding: [1, 0] });
    expect(results.map((result) => result.fact.content)).toEqual(['blue kettle too']);
  }
  expect((await conversations.recall({ query: 'kettle' })).results).toEqual([]);
  expect((await conversations.messages(conversationId)).data).toEqual([]);
});

test('new turns, conversations, facts and holds for them are refused, and work again afterwards', async () => {
  const { fact, conversationId, finish } = await erasureUnderWay();
  const { kindgi } = t;
  const subjects = [{ kind: 'participant', id: 'ada' }];
  const bos = await remember(kindgi, 'bo', 'not refused');
  await expect(begin(kindgi, { participantId: 'ada' })).rejects.toThrow(
    "An erasure of this person's words is in progress: no new turn starts for them until it completes.",
  );
  const refusals = await Promise.all(
    [
      begin(kindgi, { conversationId }),
      begin(kindgi, { flow: 'report', subjects }),
      kindgi.conversations.open({ agentId: 'support', agentVersion: '1', participantId: 'ada' }),
      remember(kindgi, 'ada', 'x'),
      remember(kindgi, 'bo', 'x', { subjects }),
      remember(kindgi, undefined, 'x', { scope: { threadId: conversationId } }),
      kindgi.memory.facts.supersede(fact.id, { content: 'x' }),
      kindgi.memory.facts.supersede(bos.id, { content: 'x', subjects }),
      kindgi.memory.facts.hold(fact.id, { legalHold: true }),
    ].map(refusal),
  );
  expect(refusals).toEqual(Array(9).fill('409 erasure-in-progress'));

  await finish();
  expect((await turn(kindgi, { participantId: 'ada' })).status).toBe('completed');
  expect((await remember(kindgi, 'ada', 'back again')).content).toBe('back again');
});

test('a late write from a background job brings nothing back', async () => {
  const { fact, conversationId, running, finish } = await erasureUnderWay();
  await finish();
  const { kindgi } = t;
  const toRun = [
    kindgi.runs.record(running.id, { records: [] }),
    kindgi.runs.end(running.id, { status: 'completed', output: 'late' }),
    kindgi.runs.suspend(running.id),
    kindgi.runs.resume(running.id),
    begin(kindgi, { parentRunId: running.id }),
    begin(kindgi, { replayOf: running.id }),
    remember(kindgi, 'ada', 'late', { generatedBy: { runId: running.id } }),
  ];
  expect(await Promise.all(toRun.map(refusal))).toEqual(Array(7).fill('410 run-erased'));
  expect(await refusal(begin(kindgi, { conversationId }))).toBe('404 conversation-not-found');
  expect(await refusal(remember(kindgi, undefined, 'late', { scope: { threadId: conversationId } }))).toBe(
    '404 conversation-not-found',
  );
  expect(await refusal(remember(kindgi, undefined, 'late', { derivedFrom: [fact.id] }))).toBe(
    '404 fact-not-found',
  );
});

test('a repeated write does not answer with what was erased, nor write it again', async () => {
  const { kindgi } = t;
  const key = { idempotencyKey: 'once' };
  const writes = [
    () =>
      kindgi.memory.facts.write({ type: 'note', scope: { participantId: 'ada' }, content: 'secret' }, key),
    () => kindgi.conversations.open({ agentId: 'support', agentVersion: '1', participantId: 'ada' }, key),
    () => kindgi.runs.begin({ agent: 'support', participantId: 'ada', input: 'secret' }, key),
  ];
  const [, , run] = await Promise.all(writes.map((write) => write()));
  await kindgi.runs.cancel(run.id);
  const first = await kindgi.memory.erasures.create(participant('ada'), key);
  await kindgi.memory.erasures.wait(first.id);

  expect(await Promise.all(writes.map((write) => refusal(write())))).toEqual([
    '410 record-gone',
    '410 record-gone',
    '410 run-erased',
  ]);
  const repeated = await kindgi.memory.erasures.create(participant('ada'), key);
  expect([repeated.id, repeated.status, repeated.selector]).toEqual([first.id, 'completed', undefined]);
});

test('a held fact refuses the erasure before anything changes, even a deleted one in their thread', async () => {
  const { kindgi } = t;
  const { conversationId } = (await turn(kindgi, { participantId: 'ada' })).agent;
  const held = await remember(kindgi, undefined, 'evidence', { scope: { threadId: conversationId } });
  await kindgi.memory.facts.delete(held.id);
  await kindgi.memory.facts.hold(held.id, { legalHold: true });
  const other = await remember(kindgi, 'ada', 'still here');

  for (const selector of [participant('ada'), { conversationId }, { factId: held.id }]) {
    await expect(kindgi.memory.erasures.create(selector)).rejects.toMatchObject({
      status: 409,
      error: { serverCode: 'legal-hold' },
      details: { factIds: [held.id] },
    });
  }
  expect(await kindgi.memory.facts.read(other.id)).toEqual(other);
  expect((await kindgi.memory.erasures.list()).data).toEqual([]);

  await kindgi.memory.facts.hold(held.id, { legalHold: false });
  expect((await erase(kindgi, participant('ada'))).counts.memory_facts).toBe(2);
});
