import { expect, test } from 'vitest';
import { useServer } from './support.ts';

const server = await useServer();
const { facts, erasures } = server.client.memory;

test('facts are listed by a scope object, on every page', async () => {
  for (const participantId of ['ana', 'ben', 'ana'])
    await facts.write({ type: 'note', scope: { participantId }, content: participantId });
  const found = [];
  for await (const { content } of facts.list({ scope: { participantId: 'ana' }, limit: 1 }))
    found.push(content);
  expect(found).toEqual(['ana', 'ana']);
});

test("a scope whose person is undefined is refused, and does not list everyone's facts", async () => {
  await expect(facts.list({ scope: { participantId: undefined } })).rejects.toMatchObject({ status: 400 });
});

test('a bad entry of a long ledger is reported by its place in the whole', async () => {
  await erasures.wait((await erasures.create({ factId: 'none' })).id);
  const [entry] = await erasures.export();
  const kindgi = server.connect({
    // Only the refusal is of interest, so the first request's work is left out.
    fetch: async (request) =>
      request.headers.get('idempotency-key') === 'k'
        ? Response.json({ replayed: [], restored: [], unmatched: [] })
        : fetch(request),
  });
  const ledger = [...Array(10_001).fill(entry), { ...entry, id: '7' }];
  await expect(kindgi.memory.erasures.replay(ledger, { idempotencyKey: 'k' })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('`erasures[10001].id`'),
    error: { issues: [{ path: 'erasures[10001].id' }] },
  });
});
