import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { root } from './paths.ts';

const env = {
  ...process.env,
  PATH: `${join(root, 'node_modules', '.bin')}${delimiter}${process.env.PATH}`,
  REDOCLY_TELEMETRY: 'off',
  REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
};

/** Runs a command in a folder of the repository, with the workspace's tools on the path. True if it succeeds. */
export const run = (command: string, folder = '.'): boolean =>
  spawnSync(command, { cwd: join(root, folder), env, shell: true, stdio: 'inherit' }).status === 0;

/** The same, beside other work. It gets no terminal, so that it can't redraw over what the other prints. */
export async function runAside(command: string, folder = '.'): Promise<boolean> {
  const child = spawn(command, {
    cwd: join(root, folder),
    env,
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  const [status] = await once(child, 'exit');
  return status === 0;
}

/** Whether the machine can run this command, such as `uv --version`. */
export const canRun = (command: string): boolean =>
  spawnSync(command, { env, shell: true, stdio: 'ignore' }).status === 0;

export type Step = [command: string, folder?: string];

/** A part of `npm test`. */
export interface Suite {
  name: string;
  /** What this machine lacks for it, and how to get that. Undefined when nothing is missing. */
  missing?(): string | undefined;
  /** They run in order, until one fails. */
  steps: Step[];
  /** It shares no files with other suites, so it runs in a second lane beside them. */
  aside?: true;
}
