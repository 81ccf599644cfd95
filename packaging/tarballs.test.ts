import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import {
  exec,
  expectWorkingCli,
  expectWorkingSdk,
  install,
  newFolder,
  root,
  start,
  tool,
  typeCheck,
} from './project.ts';

const folder = newFolder();
const tarball = (name) =>
  join(
    folder,
    readdirSync(folder).find((file) => file.startsWith(`kindgi-${name}-`)),
  );

beforeAll(async () => {
  await exec(root, tool('tsx'), 'scripts/pack.ts', folder);
  // Before any install: on the public registry, those names are someone else's.
  for (const file of readdirSync(folder)) {
    const { name, ...manifest } = JSON.parse(
      await exec(folder, 'tar', '-xzOf', file, 'package/package.json'),
    );
    expect(JSON.stringify(manifest), name).not.toMatch(/@kindgi\/|workspace:/);
  }
});

test('publint and attw find no fault', async () => {
  for (const name of ['sdk', 'cli', 'mock-server'])
    await exec(folder, tool('publint'), 'run', '--strict', tarball(name));
  await exec(folder, tool('attw'), '--profile=node16', '--no-definitely-typed', tarball('sdk'));
  await exec(folder, tool('attw'), '--profile=esm-only', '--no-definitely-typed', tarball('mock-server'));
});

test('the CLI and the SDK each install alone, and work together', async () => {
  const [cli, sdk] = await Promise.all([install(tarball('cli')), install(tarball('sdk'))]);
  await expectWorkingCli(cli);
  cpSync(join(cli, '.kindgirc.json'), join(sdk, '.kindgirc.json'));
  expect(readdirSync(join(sdk, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['@kindgi']);
  await exec(sdk, 'node', '-e', "require('@kindgi/sdk').createClient().identity.whoami()");

  // Only /zod needs it.
  cpSync(join(cli, 'node_modules/zod'), join(sdk, 'node_modules/zod'), { recursive: true });
  await expectWorkingSdk(sdk);
});

test("the mock installs alone, and its client has the SDK's type", async () => {
  const project = await install(tarball('mock-server'));
  expect(JSON.parse(await exec(project, 'node', 'mock.mjs'))).toEqual({
    status: 'completed',
    sameUnderRequire: true,
  });
  const apiUrl = (await start(project, /\n/, 'kindgi-mock', '--port=0')).trim();
  const answer = await fetch(`${apiUrl}/v1/memory/erasures`, { headers: { authorization: 'Bearer any' } });
  expect(answer.status).toBe(200);

  await exec(project, 'npm', 'install', '--prefer-offline', '--no-audit', tarball('sdk'));
  await typeCheck(project, 'mock-types', ['mts']);
});
