// Each of these clients is timed by a program in its own language, in bench/clients.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../../scripts/paths.ts';
import type { Stand } from '../stand.ts';
import { amountIn, environmentOf, everyOperation, type Interface, type Open } from './interface.ts';

let javaIsBuilt = false;

/** The arguments with which `java` runs a program of bench/clients/java. */
export function javaProgram(name: string): string[] {
  if (!javaIsBuilt)
    execSync('mvn --batch-mode --quiet --file packages/sdk-java package -Dmaven.test.skip', {
      cwd: root,
      stdio: 'pipe',
      encoding: 'utf8',
    });
  javaIsBuilt = true;
  const classes = ['packages/sdk-java/target/classes', 'packages/sdk-java/target/lib/*'].join(delimiter);
  return ['-cp', classes, `bench/clients/java/${name}.java`];
}

/** The program prints a line once it is ready. It answers each `OPERATION FILE` with `[milliseconds, answer]`. */
async function openProgram(stand: Stand, command: string, args: string[]): Promise<Interface> {
  const program = spawn(command, args, {
    cwd: root,
    env: environmentOf(stand),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(program, 'close');
  const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string> =>
    (await lines.next()).value ?? assert.fail(`${command} ended early.`);
  await nextLine();
  return {
    features: everyOperation(async (operation, _body, file) => {
      program.stdin.write(`${operation} ${file}\n`);
      const [ms, answer] = JSON.parse(await nextLine());
      return { ms, amount: amountIn(operation, answer) };
    }),
    close() {
      program.stdin.end();
      return ended;
    },
  };
}

export const openPython: Open = (stand) =>
  openProgram(stand, 'uv', [
    'run',
    '--quiet',
    '--project=packages/sdk-python',
    'bench/clients/python_features.py',
  ]);

export const openJava: Open = (stand) => openProgram(stand, 'java', javaProgram('JavaFeatures'));
