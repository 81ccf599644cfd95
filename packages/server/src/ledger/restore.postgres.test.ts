import { execFileSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { all, erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { startCluster } from '../../testing/postgres-cluster.ts';
import { SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { readSettings, startServer } from '../index.ts';

const cluster = await startCluster(['fsync=off']);
const folder = mkdtempSync(join(tmpdir(), 'kindgi-ledger-'));
afterAll(() => {
  cluster.remove();
  rmSync(folder, { recursive: true });
});

/** Copies the cluster's files. The function that it returns puts the copy back, under whatever servers are running. */
function copyCluster() {
  const copy = `${cluster.dataDir}.copy`;
  cluster.stop();
  // Unlike Node's copy, this keeps the owner.
  execFileSync('cp', ['-a', cluster.dataDir, copy]);
  cluster.start();
  return () => {
    cluster.stop('immediate');
    rmSync(cluster.dataDir, { recursive: true });
    renameSync(copy, cluster.dataDir);
    cluster.start();
  };
}

describe('with a ledger folder', () => {
  const t = useServer({
    KINDGI_DATABASE_URL: `${cluster.baseUrl}postgres`,
    KINDGI_ERASURE_LEDGER_EXPORT: `local:${folder}`,
  });
  const contents = async (kindgi = t.kindgi) =>
    (await all(kindgi.memory.facts.list())).map(({ content }) => content).sort();
  // The sockets' ends have to be noticed before a request can be served on a new one.
  const reconnected = () => expect.poll(() => refusal(t.kindgi.probes.ready())).toBe('not refused');

  test('when the database comes back restored, the first answer of each replica has them gone', async () => {
    const passive = await startServer(
      readSettings({ ...t.environment, KINDGI_API_PORT: '0', KINDGI_PASSIVE: 'on' }),
      {
        logOutput: { write() {} },
      },
    );
    const replicas = [clientFor(passive.apiUrl, t.token), t.kindgi];
    const people = Array.from({ length: 20 }, (_, index) => `person-${index}`);
    for (const who of people) await remember(t.kindgi, who, 'ghostword');
    const run = await turn(t.kindgi, { participantId: people[0] }, 'ghostword');
    await remember(t.kindgi, 'bob', 'his');
    const putBack = copyCluster();
    await reconnected();
    await Promise.all(people.map((who, index) => erase(replicas[index % 2], participant(who))));

    putBack();
    await reconnected();
    const answers = await Promise.all(
      replicas.map((kindgi) => Promise.all([contents(kindgi), kindgi.runs.get(run.id)])),
    );
    expect(JSON.stringify(answers)).not.toContain('ghostword');
    expect(await rowsHolding(t.server.database, 'ghostword')).toEqual([]);
    expect(await contents()).toEqual(['his']);
    await passive.stop();
  });

  test('a replay spares what was written after the erasure completed, and a hold does not block the start', async () => {
    const { kindgi } = t;
    const held = await remember(kindgi, 'cy', 'held words', { retention: { legalHold: true } });
    await remember(kindgi, 'cy', 'other words');
    await remember(kindgi, 'ada', 'old words');
    const putBack = copyCluster();
    await reconnected();
    await kindgi.memory.facts.hold(held.id, { legalHold: false });
    const waiting = await erase(kindgi, participant('cy'));
    const { id } = await erase(kindgi, participant('ada'));
    await t.server.stop();
    putBack();
    await t.restart();
    expect(await kindgi.memory.erasures.get(waiting.id)).toMatchObject({
      status: 'running',
      lastError: 'not-yet:legal-hold',
    });
    expect(await contents()).toEqual([]);

    // As when only some tables are restored: her new words are there, and the erasure is not.
    await t.advance(SECOND);
    await remember(kindgi, 'ada', 'she came back');
    await t.server.database.query(
      sql`with lost as (delete from ledger_bookmarks) delete from erasures where id = ${id}`,
    );
    await t.restart();
    expect((await kindgi.memory.erasures.get(id)).status).toBe('completed');
    expect(await contents()).toEqual(['she came back']);
  });

  test('a folder with no key to hash with stops the start', async () => {
    const settings = readSettings({ ...t.environment, KINDGI_API_PORT: '0', KINDGI_ERASURE_LEDGER_KEY: '' });
    await expect(startServer(settings)).rejects.toThrow(/KINDGI_ERASURE_LEDGER_KEY must be set/);
  });
});
