import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createClient, type KindgiClient } from '@kindgi/sdk';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../bin/kindgi.js', import.meta.url));

export interface RunOptions {
  cwd: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  child: ChildProcess;
  ended: Promise<Outcome>;
  /** Resolves once either stream has shown this text. */
  printed(text: string): Promise<void>;
}

const folders: string[] = [];
const children: Launched[] = [];

afterAll(async () => {
  for (const { child } of children) child.kill('SIGKILL');
  await Promise.all(children.map(({ ended }) => ended));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-cli-'));
  folders.push(folder);
  return folder;
}

/** Runs the built command, with none of this machine's settings. */
export function launch(args: string[], { cwd, env, input }: RunOptions): Launched {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { HOME: cwd, USERPROFILE: cwd, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  child.stdin.end(input);
  const launched = {
    child,
    ended: once(child, 'close').then(([code]) => ({ code, ...output })),
    printed: (text: string) =>
      expect.poll(() => output.stdout + output.stderr, { timeout: 50_000 }).toContain(text),
  };
  children.push(launched);
  return launched;
}

export const clientFor = (apiUrl: string, token: string): KindgiClient =>
  createClient({ apiUrl, auth: { kind: 'apiToken', token } });

export interface DevServer extends Launched {
  apiUrl: string;
  token: string;
  kindgi: KindgiClient;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

export async function startDev(options: RunOptions, ...flags: string[]): Promise<DevServer> {
  const server = launch(['dev', '--port', '0', ...flags], options);
  // `expect.poll` can't be used in a hook.
  await new Promise<void>((resolve, reject) => {
    server.child.stdout?.on('data', (text: string) => text.includes('Kindgi is ready') && resolve());
    server.ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  const { apiUrl, token } = JSON.parse(readFileSync(join(options.cwd, '.kindgirc.json'), 'utf8'));
  const stop = (signal?: NodeJS.Signals): Promise<Outcome> => {
    server.child.kill(signal);
    return server.ended;
  };
  return { ...server, apiUrl, token, kindgi: clientFor(apiUrl, token), stop };
}

/** A command line. Text is split at spaces; an array is taken as it is. */
type Words = (string | string[])[];
export const words = (parts: Words): string[] =>
  parts.flatMap((part) => (typeof part === 'string' ? part.split(' ') : part));

export interface Shell extends RunOptions {
  server: DevServer;
  token: string;
  kindgi: KindgiClient;
  run(...parts: Words): Promise<Outcome>;
  /** The JSON of a command that must succeed. */
  // biome-ignore lint/suspicious/noExplicitAny: tests look into whatever was printed
  json(...parts: Words): Promise<any>;
}

/** One server for the file; a new tenant and an empty folder for each test. */
export function useShell(settings: Record<string, string> = {}): Shell {
  const shell = {
    run: (...parts) => launch(words(parts), shell).ended,
    async json(...parts) {
      const outcome = await shell.run(...parts);
      expect(outcome.code, outcome.stderr).toBe(0);
      return JSON.parse(outcome.stdout);
    },
  } as Shell;
  beforeAll(async () => {
    shell.server = await startDev({ cwd: newFolder(), env: { KINDGI_DATA_DIR: 'memory:', ...settings } });
  });
  beforeEach(async () => {
    const { apiUrl, kindgi: owner } = shell.server;
    const { token = '' } = await owner.tenants.create({ name: 'test' });
    const env = { KINDGI_API_URL: apiUrl, KINDGI_API_TOKEN: token };
    Object.assign(shell, {
      token,
      env,
      cwd: newFolder(),
      input: undefined,
      kindgi: clientFor(apiUrl, token),
    });
  });
  return shell;
}

/** The URL of a server that answers as told, for faults that the real one can't be made to show from outside. */
export async function standIn(answer: RequestListener): Promise<string> {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export const remember = (kindgi: KindgiClient, participantId: string, content: unknown = 'likes tea') =>
  kindgi.memory.facts.write({ type: 'preference', scope: { participantId }, content });

export const peopleRemembered = async (kindgi: KindgiClient): Promise<unknown[]> =>
  (await kindgi.memory.facts.list()).data.map(({ scope }) => scope.participantId).sort();
