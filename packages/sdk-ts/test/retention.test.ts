import { PublishPolicyBody } from '@kindgi/sdk/zod';
import { expect, test } from 'vitest';
import { answeredBy } from './support.ts';

const echo = () => answeredBy(async (request) => [new URL(request.url).pathname, await request.json()]);

test("a sweep of one domain goes to that domain's route, where a misspelt one can't mean all", async () => {
  const { sweep } = echo().kindgi.retention;
  expect(await sweep({ domain: 'provder', maxPerDomain: 5 })).toEqual([
    '/v1/retention/sweep/provder',
    { maxPerDomain: 5 },
  ]);
  expect(await sweep({ maxPerDomain: 5 })).toEqual(['/v1/retention/sweep', { maxPerDomain: 5 }]);
  expect(await sweep()).toEqual(['/v1/retention/sweep', {}]);
});

test.for([
  [{ domain: '' }, 'domain'],
  [{ domain: null }, 'domain'],
  [{ domain: '.' }, 'domain'],
  [{ domian: 'run' }, 'domian'],
  ['run', 'body'],
  ['', 'body'],
  [null, 'body'],
])('a sweep of %j is refused before it is sent', async ([body, path]) => {
  const { kindgi, requests } = echo();
  await expect(kindgi.retention.sweep(body)).rejects.toMatchObject({ error: { issues: [{ path }] } });
  expect(requests).toEqual([]);
});

test("zod checks a policy's spec by its kind", () => {
  const passes = (kind, spec) =>
    PublishPolicyBody.safeParse({ id: 'p', version: '1.0.0', kind, spec }).success;
  const spec = { domain: 'run', graceSeconds: 0, mode: 'purge' };
  const wrong = { ...spec, domain: 'runs' };
  expect([
    passes('retention', spec),
    passes('retention', { v: 1, doc: spec }),
    passes('hitl', wrong),
  ]).toEqual([true, true, true]);
  expect([passes('retention', wrong), passes('retention', { doc: wrong })]).toEqual([false, false]);
});
