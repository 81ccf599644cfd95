import { expect, test } from 'vitest';
import { all, begin, erase, external, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { countsFor, seedPerson } from '../../testing/seed.ts';

const t = useServer();
const left = (...needles) => rowsHolding(t.server.database, ...needles);
const contents = async () => (await all(t.kindgi.memory.facts.list())).map(({ content }) => content).sort();
const said = async (run) =>
  (await all(t.kindgi.conversations.messages(run.agent.conversationId))).map(({ content }) => content);

test('an erasure answers 202 at once, and once completed keeps its counts and no selector', async () => {
  const { kindgi } = t;
  const run = await turn(kindgi, { participantId: 'ada' });
  const fact = await remember(kindgi, 'ada', 'likes tea', { embedding: [1, 0] });
  await kindgi.memory.facts.supersede(fact.id, { content: 'likes coffee' });

  const { data: created, response } = await kindgi.memory.erasures.create(participant('ada')).withResponse();
  expect(response.status).toBe(202);
  const common = {
    id: created.id,
    selectorKind: 'participant',
    requestedBy: (await kindgi.identity.whoami()).actor,
    matchable: true,
    attempts: 0,
    createdAt: created.createdAt,
  };
  expect(created).toEqual({
    ...common,
    selector: participant('ada'),
    status: 'pending',
    phase: 'seed',
    counts: {},
  });

  expect(await kindgi.memory.erasures.wait(created.id)).toEqual({
    ...common,
    status: 'completed',
    phase: 'done',
    startedAt: expect.any(String),
    completedAt: expect.any(String),
    counts: expect.objectContaining({
      kernel_runs: 1,
      memory_facts: 1,
      hitl_approvals: 0,
      kernel_waitpoints: 0,
      memory_embeddings: 1,
      memory_log_entries: 2,
      agent_conversations: 1,
      agent_run_snapshots: 0,
      conversation_recall: 2,
      kernel_runs_cancelled: 0,
      memory_fact_revisions: 2,
      kernel_journal_entries: 1,
    }),
  });
  const erased = await kindgi.runs.get(run.id);
  expect(erased).toEqual({ ...run, output: undefined, contentErasedAt: expect.any(String) });
  expect((await kindgi.runs.journal(run.id)).data.map(({ kind, payload }) => [kind, payload])).toEqual([
    ['run.started', undefined],
    ['step.completed', undefined],
    ['run.completed', undefined],
  ]);
  expect(await refusal(kindgi.conversations.get(run.agent.conversationId))).toBe(
    '404 conversation-not-found',
  );
});

test('an external subject loses the facts and turns that name them, and the rest of the conversation stays', async () => {
  const subjects = [{ kind: 'external', id: 'sam' }];
  const first = await turn(t.kindgi, { participantId: 'sam' }, 'my own words');
  await turn(t.kindgi, { conversationId: first.agent.conversationId, subjects }, 'neighbourword');
  await remember(t.kindgi, 'sam', 'neighbourword', { subjects });
  await remember(t.kindgi, 'sam', 'a participant with the same id');

  await erase(t.kindgi, external('sam'));

  expect(await left('neighbourword', 'external:sam')).toEqual([]);
  expect(await said(first)).toEqual(['my own words', 'You said my own words']);
  expect(await contents()).toEqual(['a participant with the same id']);
});

test("a conversation goes with its runs and its thread's facts, and the person's others stay", async () => {
  const { kindgi } = t;
  const flow = await begin(kindgi, { flow: 'intake' });
  const doomed = await begin(kindgi, { participantId: 'ada', parentRunId: flow.id, input: 'threadword' });
  const { conversationId } = doomed.agent;
  await turn(kindgi, { participantId: 'ada', parentRunId: doomed.id }, 'threadword');
  const other = await turn(kindgi, { participantId: 'ada', parentRunId: flow.id }, 'another day');
  for (const { id } of [doomed, flow]) await kindgi.runs.end(id, { status: 'completed' });
  await remember(kindgi, 'ada', 'threadword', { scope: { participantId: 'ada', threadId: conversationId } });
  await remember(kindgi, 'ada', 'kept');

  await erase(kindgi, { conversationId: conversationId.toUpperCase() });

  expect(await left('threadword')).toEqual([]);
  expect(await said(other)).toEqual(['another day', 'You said another day']);
  expect(await contents()).toEqual(['kept']);
});

test("a thread that is another system's is erased by its id too", async () => {
  await remember(t.kindgi, undefined, 'gone', { scope: { threadId: 'thread/7' } });
  await remember(t.kindgi, undefined, 'kept', { scope: { threadId: 'THREAD/7' } });
  await erase(t.kindgi, { conversationId: 'thread/7' });
  expect(await contents()).toEqual(['kept']);
});

test('a fact goes in every revision, and its neighbours stay', async () => {
  const fact = await remember(t.kindgi, 'ada', 'firstdraft');
  await t.kindgi.memory.facts.supersede(fact.id, { content: 'seconddraft' });
  await remember(t.kindgi, 'ada', 'kept');
  const { counts } = await erase(t.kindgi, { factId: fact.id });
  expect(counts).toMatchObject({ memory_facts: 1, memory_fact_revisions: 2 });
  expect(await left('firstdraft', 'seconddraft')).toEqual([]);
  expect(await contents()).toEqual(['kept']);
});

test.each([
  participant('nobody'),
  participant('%'),
  external('ada'),
  { factId: 'not-a-uuid' },
  { conversationId: 'ada' },
])('%j matches nothing, and completes with nothing counted', async (selector) => {
  await remember(t.kindgi, 'ada', 'kept');
  const { status, counts } = await erase(t.kindgi, selector);
  expect([status, Math.max(...Object.values(counts))]).toEqual(['completed', 0]);
  expect(await contents()).toEqual(['kept']);
});

test.each([
  [{}, 'exactly 1'],
  [{ factId: 'a', conversationId: 'b' }, 'exactly 1'],
  [{ participant: 'ada' }, '`participant`'],
  [{ subject: { kind: 'user', id: 'ada' } }, '`subject.kind`'],
  [{ subject: { kind: 'participant' } }, '`subject.id`'],
  [participant(''), '`subject.id`'],
  [participant('  '), '`subject.id`'],
  [participant('x'.repeat(257)), '`subject.id`'],
  [{ factId: null }, '`factId`'],
])('the selector %j is a 400, and never everyone', async (selector, named) => {
  await expect(t.kindgi.memory.erasures.create(selector)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(named),
  });
  expect((await t.kindgi.memory.erasures.list()).data).toEqual([]);
});

test('a person of ten batches goes whole, with exact counts', async () => {
  const size = { conversations: 50, turns: 200, facts: 10_000 };
  await seedPerson(t.server.database, t.tenantId, 'many-batches', size);
  expect((await erase(t.kindgi, participant('many-batches'))).counts).toMatchObject(countsFor(size));
  expect(await left('many-batches')).toEqual([]);
});

test('a conversation with more messages than one pass takes goes whole', async () => {
  const run = await begin(t.kindgi, { participantId: 'talker' });
  const records = Array.from({ length: 9000 }, () => ({
    type: 'message',
    role: 'user',
    content: 'chatterword',
  }));
  for (let batch = 0; batch < 5; batch++) await t.kindgi.runs.record(run.id, { records });
  await t.kindgi.runs.end(run.id, { status: 'completed' });
  expect((await erase(t.kindgi, participant('talker'))).counts).toMatchObject({
    conversation_recall: 45_000,
    kernel_runs: 1,
  });
  expect(await left('chatterword')).toEqual([]);
});

test('erasures are listed newest first, across pages', async () => {
  const ids = [];
  for (const who of ['a', 'b', 'c']) ids.unshift((await erase(t.kindgi, participant(who))).id);
  expect((await all(t.kindgi.memory.erasures.list({ limit: 2 }))).map(({ id }) => id)).toEqual(ids);
  expect(await refusal(t.kindgi.memory.erasures.get('not-a-uuid'))).toBe('404 not-found');
});

test('a flow that names the participant only in its input is theirs', async () => {
  await turn(t.kindgi, { flow: 'refund', input: { participantId: 'named-in-input' } });
  expect((await erase(t.kindgi, participant('named-in-input'))).counts.kernel_runs).toBe(1);
  expect(await rowsHolding(t.server.database, 'named-in-input')).toEqual([]);
});
