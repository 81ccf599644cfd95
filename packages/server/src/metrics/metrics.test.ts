import { expect, test } from 'vitest';
import { begin, erase, participant, refusal, remember } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { keep } from '../../testing/retention.ts';
import { MINUTE } from '../clock.ts';

const TOKEN = 'a-token-for-metrics';
const t = useServer({ KINDGI_METRICS_TOKEN: TOKEN });

const scrape = (token = TOKEN) => t.fetch('/metrics', { headers: { authorization: `Bearer ${token}` } });

async function samples() {
  const lines = (await (await scrape()).text()).matchAll(/^(kindgi_\S+) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}

test('open erasures and the purge backlog are totals over all tenants, and fall as the work is done', async () => {
  const tenants = [t, await t.newTenant()];
  const waits = [];
  for (const { kindgi } of tenants) {
    await keep(kindgi, 'memory', 0);
    await kindgi.memory.facts.delete((await remember(kindgi, 'bob', 'old')).id);
    await begin(kindgi, { participantId: 'ada' });
    waits.push([kindgi, await kindgi.memory.erasures.create(participant('ada'))]);
    await t.advance(2 * MINUTE);
  }
  const busy = await samples();
  expect(busy).toMatchObject({
    kindgi_database_up: 1,
    kindgi_erasures_open: 2,
    kindgi_purge_backlog_records: 2,
  });
  expect(Math.floor(busy.kindgi_erasure_oldest_open_age_seconds / 60)).toBe(4);

  for (const [kindgi, { id }] of waits) {
    await kindgi.memory.erasures.resume(id, { force: true });
    await kindgi.memory.erasures.wait(id);
    await kindgi.retention.sweep();
  }
  expect(await samples()).toMatchObject({
    kindgi_erasures_open: 0,
    kindgi_erasure_oldest_open_age_seconds: 0,
    kindgi_purge_backlog_records: 0,
  });
});

test("requests are timed by their route's pattern, and nothing from a URL reaches a label", async () => {
  await t.fetch('/v1/memory/erasures/ada-lovelace');
  await t.fetch('/v1/people/ada-lovelace');
  await t.fetch('/v1/runs/%ada-lovelace');
  await t.kindgi.memory.facts.list({ scope: JSON.stringify({ participantId: 'ada-lovelace' }) });
  await erase(t.kindgi, participant('ada-lovelace'));

  const answer = await scrape();
  const text = await answer.text();
  expect(answer.headers.get('content-type')).toMatch(/^text\/plain; version=0.0.4/);
  expect(text).toContain(
    'duration_seconds_count{method="GET",route="/v1/memory/erasures/:erasureId",status="404"} 1',
  );
  expect(text).toContain('duration_seconds_count{method="GET",route="none",status="404"} 1');
  expect(text).not.toMatch(/lovelace|[0-9a-f]{8}-[0-9a-f]{4}/);
});

test('its token opens nothing else, and no API key opens it', async () => {
  for (const key of ['', t.token, t.server.adminToken]) expect((await scrape(key)).status).toBe(401);
  expect(await refusal(clientFor(t.server.apiUrl, TOKEN).memory.facts.list())).toBe('401 auth-missing');
});

test('with no token set there is no such route', async () => {
  await t.restart({ KINDGI_METRICS_TOKEN: undefined });
  expect((await scrape('')).status).toBe(404);
});
