import { afterAll, describe, expect, test } from 'vitest';
import { erase, participant, remember } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { startCluster } from '../../testing/postgres-cluster.ts';

// A cluster of its own, to stop, and because other tests' snapshots would stand in a scrub's way.
const cluster = await startCluster(['fsync=off', 'wal_recycle=off']);
afterAll(cluster.remove);

describe('on PostgreSQL', () => {
  const TOKEN = 'a-token-for-metrics';
  const t = useServer({ KINDGI_DATABASE_URL: `${cluster.baseUrl}postgres`, KINDGI_METRICS_TOKEN: TOKEN });
  const scrape = async () =>
    (await t.fetch('/metrics', { headers: { authorization: `Bearer ${TOKEN}` } })).text();

  test('a scrub is shown as owed from an erasure until it is done', async () => {
    const owed = async () => (await scrape()).match(/^kindgi_\w*scrub.*/gm);
    await remember(t.kindgi, 'ada', 'words');
    await erase(t.kindgi, participant('ada'));
    expect(await owed()).toEqual(['kindgi_erasures_unscrubbed 1', 'kindgi_scrub_owed 1']);
    await clientFor(t.server.apiUrl, t.server.adminToken).memory.erasures.scrub();
    expect(await owed()).toEqual(['kindgi_erasures_unscrubbed 0', 'kindgi_scrub_owed 0']);
  });

  test('with the database down it says so, still gives request times, and claims no empty backlog', async () => {
    cluster.stop();
    await t.fetch('/v1/runs');
    const text = await scrape();
    expect(text.match(/^kindgi_(?!http).*/gm)).toEqual(['kindgi_database_up 0']);
    expect(text).toContain('_count{method="GET",route="/v1/runs",status="503"} 1');
  });
});
