import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { exec, expectWorkingCli, expectWorkingSdk, install, newFolder, root } from './project.ts';

const manifest = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/** A repository of the files as they are now, committed or not, with nothing built. */
async function repository() {
  const folder = newFolder();
  const files = await exec(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const line of ['init --quiet', 'add --all', 'commit --quiet --no-verify --message=test'])
    await exec(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...line.split(' '));
  return `git+${pathToFileURL(folder)}`;
}

test("the root package.json has the server's dependencies and the SDK's entry points", () => {
  const { dependencies, exports } = manifest('.');
  expect(dependencies).toMatchObject(manifest('packages/server').dependencies);
  expect(Object.keys(exports)).toEqual(Object.keys(manifest('packages/sdk-ts').exports));
});

test('the git URL gives the kindgi command and @kindgi/sdk', async () => {
  const project = await install(`@kindgi/sdk@${await repository()}`);
  await expectWorkingCli(project);
  const program = "import { createClient } from '@kindgi/sdk'; await createClient().identity.whoami();";
  await exec(project, 'node', '--input-type=module', '-e', program);
  await expectWorkingSdk(project);
});
