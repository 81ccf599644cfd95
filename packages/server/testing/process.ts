import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Environment } from '../src/settings/index.ts';

const BUILT_SERVER = new URL('../dist/index.js', import.meta.url).href;

const PROGRAM = `
  const { readSettings, startServer } = await import(${JSON.stringify(BUILT_SERVER)});
  const server = await startServer(readSettings(process.env), { logOutput: process.stderr });
  process.stdin.on('end', () => process.exit()).resume();
  console.log(server.apiUrl);`;

export interface ServerProcess {
  apiUrl: string;
  child: ChildProcess;
  /** kill -9. */
  kill(): Promise<void>;
}

/** The built server in a process of its own, which ends with this one at the latest. */
export async function spawnServer(environment: Environment): Promise<ServerProcess> {
  const child = spawn(process.execPath, ['--input-type=module', '--eval', PROGRAM], {
    env: { ...environment, KINDGI_LOG_LEVEL: 'error' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [apiUrl] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error('The server did not start.'))),
  ]);
  return {
    apiUrl,
    child,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
