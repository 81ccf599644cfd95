import { expect, test } from 'vitest';
import { answeredBy } from './support.ts';

const inTurn = (...statuses) =>
  answeredBy((_, nth) => ({ status: statuses[nth - 1], lastError: 'persistence-error' }));

test('wait reports each change once, on a server that ignores waitSeconds', async () => {
  const seen = [];
  const { kindgi } = inTurn('pending', 'running', 'running', 'completed');
  await kindgi.memory.erasures.wait('e', { onProgress: ({ status }) => seen.push(status) });
  expect(seen).toEqual(['pending', 'running', 'completed']);
});

test('wait returns when the erasure waits on a run, and goes on past a status that it does not know', async () => {
  expect((await inTurn('paused', 'waiting-on-run').kindgi.memory.erasures.wait('e')).status).toBe(
    'waiting-on-run',
  );
});

test('wait throws when the erasure fails, with the erasure', async () => {
  await expect(inTurn('failed').kindgi.memory.erasures.wait('e')).rejects.toMatchObject({
    error: { serverCode: 'erasure-failed' },
    details: { erasure: { lastError: 'persistence-error' } },
  });
});

test('wait stops at an abort, and has not asked in a tight loop', async () => {
  const { kindgi, requests } = answeredBy(() => ({ status: 'running' }));
  await expect(kindgi.memory.erasures.wait('e', { signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  expect(requests.length).toBeLessThan(20);
});

test('replay splits a long ledger, with a key for each part', async () => {
  const { kindgi, requests } = answeredBy(async (request) => ({
    replayed: [],
    restored: (await request.json()).erasures.map(({ id }) => id),
    unmatched: [],
  }));
  const ids = [...Array(20_001).keys()].map(String);
  const { restored } = await kindgi.memory.erasures.replay(
    ids.map((id) => ({ id })),
    { idempotencyKey: 'k' },
  );
  expect(restored).toEqual(ids);
  expect(requests.map(({ headers }) => headers.get('idempotency-key'))).toEqual(['k', 'k:10000', 'k:20000']);
});
