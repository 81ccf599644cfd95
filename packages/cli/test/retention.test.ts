import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGrace, parseGrace } from '../src/retention/grace.ts';
import { standIn, useShell } from './harness.ts';

const shell = useShell();
const publish = (flags) => shell.json('policies publish', flags);

test('publish picks the id and the next version, past retired ones, and repeats nothing', async () => {
  expect(await publish('--domain=run --grace=30d')).toEqual({ policyId: 'retention.run', version: '1.0.0' });
  expect(await publish('--domain=run --grace=720h')).toMatchObject({ version: '1.0.0', unchanged: true });
  expect(await publish('--domain=run --grace=forever')).toMatchObject({ version: '1.1.0' });
  expect((await shell.run('policies list --table')).stdout).toMatch(
    /retention.run +1.1.0 +retention +run +forever/,
  );

  expect(await shell.json('policies unregister retention.run')).toMatchObject({
    unregistered: ['1.0.0', '1.1.0'],
  });
  expect((await shell.run('policies get retention.run')).code).toBe(1);
  expect(await publish('--domain=run --grace=0')).toMatchObject({ version: '1.2.0' });
  await shell.json('policies reinstate retention.run --version=1.0.0');
  expect(await shell.json('policies unregister retention.run --version=1.2.0')).toMatchObject({
    applies: { version: '1.0.0', grace: '30d' },
  });
  expect(await shell.json('policies reinstate retention.run')).toMatchObject({ version: '1.2.0' });
});

test("publish continues the app's own policy for the domain, and warns that * purges runs", async () => {
  const doc = { domain: 'memory', graceSeconds: 5, mode: 'purge' };
  await shell.kindgi.policies.publish({
    id: 'shop',
    version: '2.9.4',
    kind: 'retention',
    spec: { v: 1, doc },
  });
  expect(await publish('--domain=memory --grace=1y')).toEqual({ policyId: 'shop', version: '2.10.0' });
  expect((await shell.run('policies publish --domain=* --grace=7d')).stderr).toContain('[covers-runs]');
});

test('an unclear grace or a misspelt domain publishes and purges nothing', async () => {
  for (const grace of ['6m', '30', '1.5d', '-1'])
    expect(await shell.run(`policies publish --domain=run --grace=${grace}`)).toMatchObject({ code: 2 });
  for (const line of ['policies publish --grace=1d', 'retention sweep'])
    expect(await shell.run(line, '--domain=runs')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('domain'),
    });
  expect((await shell.kindgi.policies.list()).data).toEqual([]);
});

test('every grace that is shown can be typed back', () => {
  const graces = fc.tuple(fc.nat(1000), fc.constantFrom(1, 60, 3600, 86_400, 31_536_000));
  fc.assert(
    fc.property(graces, ([count, unit]) => parseGrace(formatGrace(count * unit), '--grace') === count * unit),
    { seed: 1 },
  );
});

test('a deleted registry entry is scheduled, then swept', async () => {
  for (const id of ['old', 'kept']) await shell.json('registry register provider', id, '--spec={"a":1}');
  for (const id of ['old', 'kept']) await shell.json('registry unregister provider', id);
  await shell.json('registry reinstate provider kept');
  expect((await shell.run('retention sweep')).stderr).toContain('No policy purges any domain');
  await publish('--domain=provider --grace=0');

  const scheduled = await shell.run('retention scheduled --past-grace-only --table');
  expect(scheduled.stdout).toMatch(/provider .* old .* yes +retention.provider@1.0.0\n$/);
  expect(scheduled.stderr).toMatch(/never purged: .*memory/);
  const swept = await shell.run('retention sweep');
  expect(swept).toMatchObject({ code: 0, stderr: '  provider: 1 purged, 0 left\n' });
  expect((await shell.run('registry reinstate provider old')).code).toBe(1);
  expect((await shell.json('registry list provider')).data).toMatchObject([{ id: 'kept', spec: { a: 1 } }]);
});

test('sweep goes on through a backlog, and gives up on records that keep failing', async () => {
  const due = { run: 12_002, memory: 7000 };
  const failing = { run: 2, memory: 0 };
  const url = await standIn(({ url }, response) => {
    const only = url.split('/')[4];
    const perDomain = (only ? [only] : Object.keys(due)).map((domain) => {
      const purged = Math.min(5000, due[domain] - failing[domain]);
      due[domain] -= purged;
      return { domain, purged, remaining: due[domain] };
    });
    response.end(
      JSON.stringify({ perDomain, totalPurged: perDomain.reduce((sum, { purged }) => sum + purged, 0) }),
    );
  });
  const { code, stdout, stderr } = await shell.run('retention sweep --url', url);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    totalPurged: 19_000,
    perDomain: [{ remaining: 2 }, { remaining: 0 }],
  });
  expect(stderr).toContain('run: 10000 purged, 2002 left');
  expect(stderr).toMatch(/Error \[sweep-incomplete\]: .* run 2\./);
});
