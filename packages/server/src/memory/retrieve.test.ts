import { expect, test } from 'vitest';
import { refusal, remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';

const t = useServer();
const found = async (body) => (await t.kindgi.memory.search(body)).map(({ fact }) => fact.content);

test('keyword search finds every word in any form, in the latest revision, the closest first', async () => {
  await remember(t.kindgi, 'ada', 'She returned two blue kettles and a toaster last spring');
  await remember(t.kindgi, 'ada', { item: ['Blue <Kettle>'] });
  await remember(t.kindgi, 'ada', 'a red kettle');
  await remember(t.kindgi, 'bo', 'blue kettle');
  await t.kindgi.memory.facts.supersede((await remember(t.kindgi, 'ada', 'blue kettle')).id, {
    content: 'nothing',
  });
  expect(await found({ mode: 'keyword', query: 'BLUE kettle!', scope: { participantId: 'ada' } })).toEqual([
    { item: ['Blue <Kettle>'] },
    'She returned two blue kettles and a toaster last spring',
  ]);
  for (const query of ['the', "') & !:*"]) expect(await found({ mode: 'keyword', query })).toEqual([]);
});

test('the limit is filled from further down when the closest facts are deleted, replaced or of another type', async () => {
  const { facts } = t.kindgi.memory;
  const close = { embedding: [1, 0] };
  await remember(t.kindgi, 'ada', 'kettle in the far cupboard', { type: 'note', embedding: [0, 1] });
  await remember(t.kindgi, 'ada', 'kettle nearby', { type: 'note', embedding: [1, 1] });
  await remember(t.kindgi, 'ada', 'kettle', { type: 'order', ...close });
  await facts.delete((await remember(t.kindgi, 'ada', 'kettle', { type: 'note', ...close })).id);
  const replaced = await remember(t.kindgi, 'ada', 'kettle', { type: 'note', ...close });
  await facts.supersede(replaced.id, { content: 'toaster', embedding: [-1, 0] });
  for (const scope of [undefined, { participantId: 'ada' }])
    for (const search of [
      { mode: 'keyword', query: 'kettle' },
      { mode: 'semantic', ...close },
    ])
      expect(await found({ ...search, scope, type: 'note', limit: 2 })).toEqual([
        'kettle nearby',
        'kettle in the far cupboard',
      ]);
});

test('words outside ASCII are found whatever their case', async () => {
  await remember(t.kindgi, 'ada', 'Живёт в «Zürich», не в 東京都');
  for (const query of ['ZÜRICH', 'живёт', '東京'])
    expect(await found({ mode: 'keyword', query })).toHaveLength(1);
});

test('semantic search ranks by cosine, and both modes together favour what each finds', async () => {
  await remember(t.kindgi, 'ada', 'north', { embedding: [0, 1] });
  await t.kindgi.memory.facts.verify((await remember(t.kindgi, 'ada', 'east', { embedding: [5, 0] })).id);
  await remember(t.kindgi, 'ada', 'north east', { embedding: [1, 1] });
  await remember(t.kindgi, 'ada', 'no vector');
  expect(await found({ mode: 'semantic', embedding: [1, 0.1] })).toEqual(['east', 'north east', 'north']);
  expect(await found({ mode: 'both', query: 'north', embedding: [1, 0.1], limit: 2 })).not.toContain('east');
  expect(await refusal(found({ mode: 'semantic', query: 'north' }))).toBe('422 semantic-unavailable');
  expect(await refusal(found({ mode: 'keyword' }))).toBe('400 bad-input');
});

test.each([[[1, 2, 3]], [[0, 0]], [[1e39, 1]], [[]]])(
  'the vector %j is refused by name, and nothing is stored',
  async (embedding) => {
    await remember(t.kindgi, 'ada', 'first', { embedding: [1, 1e-60] });
    const refused = { status: 400, message: expect.stringContaining('`embedding`') };
    await expect(remember(t.kindgi, 'ada', 'second', { embedding })).rejects.toMatchObject(refused);
    await expect(found({ mode: 'semantic', embedding })).rejects.toMatchObject(refused);
    expect(await found({ mode: 'list' })).toEqual(['first']);
  },
);
