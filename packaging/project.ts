import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';

export const root: string = join(import.meta.dirname, '..');

// A user's shell has none of this checkout's settings, and no NODE_PATH that leads into it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(KINDGI_|NODE_PATH$|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/.test(name),
  ),
);

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true });
});

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-install-'));
  folders.push(folder);
  return folder;
}

/** The output of a command that must succeed. */
export const exec = (cwd: string, file: string, ...args: string[]): Promise<string> =>
  new Promise((resolve, reject) =>
    execFile(file, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );

export const tool = (name: string, project = root): string => join(project, 'node_modules/.bin', name);

/** An empty project outside the checkout, after `npm install` of these. */
export async function install(...specs: string[]): Promise<string> {
  const project = newFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await exec(
    project,
    'npm',
    'install',
    '--engine-strict',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    ...specs,
  );
  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  for (const path of Object.keys(packages).filter((path) => path.includes('@kindgi/')))
    expect(packages[path].resolved, path).toMatch(/^(git\+)?file:/);
  cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
  return project;
}

/** Runs an installed command until the test ends, and gives its output up to the line that says it is ready. */
export function start(project: string, ready: RegExp, name: string, ...args: string[]): Promise<string> {
  const child = spawn(tool(name, project), args, { cwd: project, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => void (child.kill() && (await closed)));
  let output = '';
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      output += text;
      if (ready.test(output)) resolve(output);
    });
    closed.then(() => reject(new Error(`${name} ended:\n${output}`)), reject);
  });
}

export async function typeCheck(project: string, name: string, extensions: string[]): Promise<void> {
  const files = extensions.map((extension) => `${name}.${extension}`);
  for (const file of files) cpSync(join(project, `${name}.ts`), join(project, file));
  const flags = '--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2022'.split(' ');
  await exec(project, tool('tsc'), ...flags, ...files);
}

/** Starts the installed server, opens its console, and erases a person with the installed command. */
export async function expectWorkingCli(project: string): Promise<void> {
  await start(project, /Kindgi is ready/, 'kindgi', 'dev', '--port=0');
  const kindgi = async (line: string) =>
    JSON.parse(await exec(project, tool('kindgi', project), ...line.split(' ')));
  await kindgi('memory facts write --type=taste --participant=ana --content="tea"');
  expect(await kindgi('memory erasures create --participant=ana --wait')).toMatchObject({
    status: 'completed',
    counts: { memory_facts: 1 },
  });

  const { apiUrl } = JSON.parse(readFileSync(join(project, '.kindgirc.json'), 'utf8'));
  const page = await fetch(`${apiUrl}/console/`);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await page.text()) ?? [];
  expect(script).toBeDefined();
  expect((await fetch(new URL(script, page.url))).headers.get('content-type')).toContain('javascript');
}

/** Needs a server, which the project finds through its `.kindgirc.json`. */
export async function expectWorkingSdk(project: string): Promise<void> {
  const expected = {
    tenantId: expect.any(String),
    separateCopies: true,
    instanceOfOther: true,
    plainErrorIsNot: true,
  };
  expect(JSON.parse(await exec(project, 'node', 'main.mjs'))).toEqual([expected, expected]);
  await typeCheck(project, 'types', ['mts', 'cts']);
}
