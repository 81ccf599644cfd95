import { expect, test } from 'vitest';
import { all, begin, refusal, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';

const t = useServer();
const open = (more) => t.kindgi.conversations.open({ agentId: 'support', agentVersion: '1.0.0', ...more });

test('turns add their messages in order, and are read from either end', async () => {
  const { id } = await open({ participantId: 'ada' });
  await Promise.all(['a', 'b', 'c'].map((text) => turn(t.kindgi, { conversationId: id }, text)));
  const messages = await all(t.kindgi.conversations.messages(id, { limit: 4 }));
  expect(messages.map(({ sequence, role }) => `${sequence} ${role}`)).toEqual([
    '0 user',
    '1 agent',
    '2 user',
    '3 agent',
    '4 user',
    '5 agent',
  ]);
  expect(await all(t.kindgi.conversations.messages(id, { limit: 4, order: 'desc' }))).toEqual(
    messages.toReversed(),
  );
  expect(await t.kindgi.conversations.get(id)).toMatchObject({
    turnCount: 3,
    title: 'Untitled conversation',
    status: 'open',
  });
});

test("a turn can't put one person's words in another's conversation, or in nobody's", async () => {
  for (const { id } of [await open({ participantId: 'ada' }), await open()]) {
    await expect(begin(t.kindgi, { conversationId: id, participantId: 'bo' })).rejects.toThrow(
      '`participantId`',
    );
    expect((await t.kindgi.conversations.get(id)).turnCount).toBe(0);
  }
});

test('a closed conversation takes no new turn, and a deleted one leaves every read', async () => {
  const { conversations } = t.kindgi;
  const { conversationId } = (await turn(t.kindgi, { participantId: 'ada' }, 'kettle')).agent;
  const closed = await conversations.close(conversationId);
  expect(await conversations.close(conversationId)).toEqual(closed);
  expect((await conversations.list({ status: 'closed' })).data).toEqual([closed]);
  expect(await refusal(begin(t.kindgi, { conversationId }))).toBe('409 conversation-closed');

  expect((await conversations.unregister(conversationId)).unregisteredAt).toBeDefined();
  for (const call of [conversations.get, conversations.messages, conversations.unregister]) {
    expect(await refusal(call(conversationId))).toBe('404 conversation-not-found');
  }
  expect((await conversations.search({ participantId: 'ada' })).data).toEqual([]);
  expect((await conversations.recall({ query: 'kettle' })).results).toEqual([]);
});

test("search pages through one person's conversations", async () => {
  const ids = [];
  for (const participantId of ['ada', 'bo', 'ada', 'ada']) ids.push((await open({ participantId })).id);
  const found = await all(t.kindgi.conversations.search({ participantId: 'ada', limit: 2 }));
  expect(found.map(({ id }) => id)).toEqual([ids[3], ids[2], ids[0]]);
});

test('recall searches one person by words or by vector', async () => {
  for (const [participantId, content, embedding] of [
    ['ada', 'late parcel', [1, 0]],
    ['ada', 'broken mug', [0, 1]],
    ['bo', 'late parcel too', [1, 0]],
  ]) {
    const run = await begin(t.kindgi, { participantId });
    await t.kindgi.runs.record(run.id, { records: [{ type: 'message', role: 'user', content, embedding }] });
  }
  const recalled = async (body) =>
    (await t.kindgi.conversations.recall({ participantId: 'ada', ...body })).results.map(
      ({ message }) => message.content,
    );
  expect(await recalled({ query: 'parcels' })).toEqual(['late parcel']);
  expect(await recalled({ embedding: [0.1, 1] })).toEqual(['broken mug', 'late parcel']);
  expect(await refusal(recalled({}))).toBe('400 bad-input');
});

test('a message of over a megabyte of different words is stored whole, and found by its first and last', async () => {
  const content = Array.from({ length: 130_000 }, (_, index) => `word${index}x`).join(' ');
  const run = await begin(t.kindgi, { participantId: 'ada' });
  await t.kindgi.runs.record(run.id, { records: [{ type: 'message', role: 'user', content }] });
  const { results } = await t.kindgi.conversations.recall({ query: 'word0x word129999x' });
  expect(results.map(({ message }) => message.content === content)).toEqual([true]);
});
