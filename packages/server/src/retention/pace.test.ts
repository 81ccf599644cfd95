import fastify from 'fastify';
import { expect, test } from 'vitest';
import { SECOND } from '../clock.ts';
import { noteOtherCalls } from '../http/traffic.ts';
import { paceAfter } from './pace.ts';

function replica() {
  const time = { now: Date.now() };
  const services = { clock: { now: () => new Date(time.now) } };
  const app = fastify().all('/*', async () => 'ok');
  noteOtherCalls(app, services);
  return {
    time,
    call: (url) => app.inject(url),
    sizeAfter: (count, ms = 1) => paceAfter(services, count, ms),
  };
}

test('a sweep takes small batches while other calls are served, and large ones a second after the last', async () => {
  const { time, call, sizeAfter } = replica();
  await call('/v1/memory/facts');
  expect(await sizeAfter(5000)).toBe(500);
  time.now += SECOND;
  expect(await sizeAfter(500)).toBe(10_000);
});

test('a sweep does not give way to its own calls, to erasures, to probes or to metrics', async () => {
  const { call, sizeAfter } = replica();
  for (const url of [
    '/v1/retention/sweep',
    '/v1/retention/sweep/run',
    '/v1/memory/erasures',
    '/health',
    '/metrics',
  ])
    await call(url);
  expect(await sizeAfter(5000)).toBe(10_000);
});

test('a slow batch is followed by a smaller one, and never an empty one', async () => {
  const { sizeAfter } = replica();
  expect([await sizeAfter(400, 500), await sizeAfter(1, 300)]).toEqual([200, 1]);
});
