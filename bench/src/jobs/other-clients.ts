// Each client is timed by a program in its own language, in bench/clients.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { root } from '../../../scripts/paths.ts';
import { javaProgram } from '../interfaces/other-languages.ts';
import type { Job, Row, Samples } from '../measure.ts';

type Figures = Record<string, Record<string, number | Samples>>;

const CALLS = { getMs: 'read an erasure', listMs: 'list 100', postMs: 'write' };

const figuresFrom = async (command: string, ...args: string[]): Promise<Figures> =>
  JSON.parse((await promisify(execFile)(command, args, { cwd: root })).stdout);

const samplesOf = (figures: Figures, client: string, step: string): Samples =>
  [figures[client]?.[step] ?? []].flat();

export const pythonCalls: Job = async ({ apiUrl, token, rounds, withPeers, postgres }) => {
  if (!withPeers || !postgres) return [];
  const figures = await figuresFrom(
    'python3',
    'bench/clients/python_client.py',
    apiUrl,
    token,
    `--rounds=${rounds}`,
  );
  const row = (job: string, step: string, must: number, aim?: number): Row => ({
    job: `Python: ${job}`,
    ours: samplesOf(figures, 'ours', step),
    beside: { name: '`kindgi` 0.1.10', samples: samplesOf(figures, 'published', step), must, aim },
  });
  return [
    row('from `import` to the first answer', 'importToFirstAnswerMs', 1 / 2, 1 / 4),
    ...Object.entries(CALLS).map(([step, job]) => row(job, step, 1)),
  ];
};

export const javaCalls: Job = async ({ apiUrl, token, scale, withPeers, postgres }) => {
  if (!withPeers || !postgres) return [];
  const figures = await figuresFrom(
    'java',
    ...javaProgram('JavaClient'),
    apiUrl,
    token,
    String(2000 * scale),
  );
  return Object.entries(CALLS).map(([step, job]) => ({
    job: `Java: ${job}`,
    ours: samplesOf(figures, 'ours', step),
    beside: { name: 'bare `HttpClient` and Jackson', samples: samplesOf(figures, 'bare', step), must: 1.2 },
  }));
};
