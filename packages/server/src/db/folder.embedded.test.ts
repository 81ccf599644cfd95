import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { all, erase, participant, remember } from '../../testing/actions.ts';
import { clientFor, newDatabase } from '../../testing/harness.ts';
import { spawnServer } from '../../testing/process.ts';
import { readSettings, startServer } from '../index.ts';

test('one process has the folder at a time, and after kill -9 the next finds every commit and the same keys', async () => {
  const environment = { ...(await newDatabase()), KINDGI_API_TOKEN: undefined };
  const folder = environment.KINDGI_DATA_DIR;
  const first = await spawnServer(environment);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tokenFile = join(folder, 'keys', 'admin-token');
  expect(statSync(tokenFile).mode & 0o777).toBe(0o600);
  const token = readFileSync(tokenFile, 'utf8');
  await expect(startServer(readSettings(environment))).rejects.toThrow('Another kindgi process');

  const before = clientFor(first.apiUrl, token);
  await erase(before, participant('bo'));
  const facts = await Promise.all(Array.from({ length: 30 }, (_, index) => remember(before, 'ada', index)));
  await first.kill();

  const second = await spawnServer(environment);
  onTestFinished(second.kill);
  const after = clientFor(second.apiUrl, token);
  expect(await all(after.memory.facts.list())).toEqual(expect.arrayContaining(facts));
  await erase(after, participant('bo'));
  const [one, other] = await after.memory.erasures.export();
  expect(one.selectorHmac).toBe(other.selectorHmac);
});
