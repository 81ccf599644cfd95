import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { all, erase, participant, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { filesHolding, uniqueWord } from '../../testing/proof.ts';
import { SECOND } from '../clock.ts';
import { backup, readSettings, restore } from '../index.ts';

const t = useServer();
const folder = mkdtempSync(join(tmpdir(), 'kindgi-backups-'));
afterAll(() => rmSync(folder, { recursive: true }));
const contents = async ({ kindgi } = t) =>
  (await all(kindgi.memory.facts.list())).map(({ content }) => content);

async function whileStopped(action, file) {
  await t.server.stop();
  await action(readSettings(t.environment), join(folder, file)).finally(t.restart);
}

test('after a restore the first request finds them gone, in every tenant, and what they wrote since stays', {
  timeout: 180_000,
}, async () => {
  const word = uniqueWord();
  const neighbour = await t.newTenant();
  for (const { kindgi } of [t, neighbour]) {
    await turn(kindgi, { participantId: 'ada' }, word);
    await remember(kindgi, 'ada', word);
    await remember(kindgi, 'bob', 'his');
  }
  await whileStopped(backup, 'before.tgz');
  const { id, completedAt } = await erase(t.kindgi, participant('ada'));
  await erase(neighbour.kindgi, participant('ada'));

  await whileStopped(restore, 'before.tgz');
  expect(await rowsHolding(t.server.database, word)).toEqual([]);
  expect([await contents(), await contents(neighbour)]).toEqual([['his'], ['his']]);
  expect(await t.kindgi.memory.erasures.get(id)).toMatchObject({
    status: 'completed',
    completedAt,
    counts: { memory_facts: 1 },
  });

  await t.advance(SECOND);
  await remember(t.kindgi, 'ada', 'she came back');
  await whileStopped(backup, 'after.tgz');
  await whileStopped(restore, 'after.tgz');
  expect((await contents()).sort()).toEqual(['his', 'she came back']);
  expect(filesHolding(t.environment.KINDGI_DATA_DIR, word)).toEqual([]);

  // The newer backup's ledger has not replaced this one's, and the older backup's never will.
  await whileStopped(restore, 'before.tgz');
  expect(await contents()).toEqual(['his']);
});

test('a backup alone brings back a lost data folder, with its keys and ledger', async () => {
  await remember(t.kindgi, 'bob', 'his');
  const { id } = await erase(t.kindgi, participant('ada'));
  await whileStopped(backup, 'whole.tgz');
  expect(statSync(join(folder, 'whole.tgz')).mode & 0o777).toBe(0o600);
  await whileStopped((settings, file) => {
    rmSync(settings.dataDir, { recursive: true });
    return restore(settings, file);
  }, 'whole.tgz');
  expect(await contents()).toEqual(['his']);
  expect(await t.kindgi.memory.erasures.lookup(participant('ada'))).toMatchObject([{ id }]);
});

test('a running server, a taken name and a file that is no whole backup are refused, and nothing changes', async () => {
  await remember(t.kindgi, 'bob', 'still here');
  const settings = readSettings(t.environment);
  const [whole, bad] = [join(folder, 'good.tgz'), join(folder, 'bad.tgz')];
  await expect(backup(settings, whole)).rejects.toThrow(/Another kindgi process/);
  await expect(restore(settings, whole)).rejects.toThrow(/Another kindgi process/);
  await t.server.stop();
  await backup(settings, whole);
  await expect(backup(settings, whole)).rejects.toThrow(/exists/);

  const bytes = readFileSync(whole);
  const flipped = Buffer.from(bytes).fill(7, bytes.length >> 1, (bytes.length >> 1) + 4);
  for (const content of [
    '',
    '{"erasures":[]}',
    bytes.subarray(0, bytes.length >> 1),
    bytes.subarray(0, -9),
    flipped,
  ]) {
    writeFileSync(bad, content);
    await expect(restore(settings, bad)).rejects.toThrow(/could not be unpacked as a backup/);
  }
  await expect(restore(settings, join(folder, 'absent.tgz'))).rejects.toThrow(/ENOENT/);
  expect(existsSync(join(settings.dataDir, 'restore'))).toBe(false);
  await t.restart();
  expect(await contents()).toEqual(['still here']);
});
