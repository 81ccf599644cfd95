import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createClient } from '@kindgi/sdk';
import { build } from 'esbuild';
import { type Bench, interleave, type Job, perCall } from '../measure.ts';

const inPackages = (path: string): string =>
  fileURLToPath(new URL(`../../../packages/${path}`, import.meta.url));

async function completedErasure({ kindgi }: Bench): Promise<string> {
  const { id } = await kindgi.memory.erasures.create({
    subject: { kind: 'participant', id: 'made-up-nobody' },
  });
  return (await kindgi.memory.erasures.wait(id)).id;
}

export const readErasure: Job = async (bench) => {
  const id = await completedErasure(bench);
  const mock = spawn(process.execPath, [inPackages('mock-server/bin/kindgi-mock.js'), '--port=0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // node:http costs a third of what fetch does, which leaves the two cores to the servers.
  const agent = new Agent({ keepAlive: true });
  const sample = (apiUrl: string) => () =>
    perCall(5000 * bench.scale, 32, async () => {
      const [response] = await once(
        get(`${apiUrl}/v1/memory/erasures/${id}`, {
          agent,
          headers: { authorization: `Bearer ${bench.token}` },
        }),
        'response',
      );
      assert.match(await text(response), /"completed"/);
    });
  try {
    const [mockUrl] = await once(createInterface(mock.stdout), 'line');
    const { ours, prism } = await interleave(bench.rounds, {
      ours: sample(bench.apiUrl),
      prism: sample(mockUrl),
    });
    return [
      {
        job: 'Read an erasure over HTTP, 32 at a time',
        ours,
        beside: { name: "Prism's mock", samples: prism, must: 1 / 1.5, aim: 1 / 2.5 },
      },
    ];
  } finally {
    agent.destroy();
    mock.kill();
  }
};

export const typescriptCall: Job = async (bench) => {
  const { kindgi, apiUrl, token } = bench;
  const id = await completedErasure(bench);
  const headers = { authorization: `Bearer ${token}` };
  const throughFetch = createClient({ apiUrl, auth: { kind: 'apiToken', token }, fetch });
  const sample = (read: () => Promise<{ status: string }>) => () =>
    perCall(2000 * bench.scale, 1, async () => assert.equal((await read()).status, 'completed'));
  const { ours, fetching, bare } = await interleave(bench.rounds, {
    ours: sample(() => kindgi.memory.erasures.get(id)),
    fetching: sample(() => throughFetch.memory.erasures.get(id)),
    bare: sample(async () => (await fetch(`${apiUrl}/v1/memory/erasures/${id}`, { headers })).json()),
  });
  const beside = { name: 'bare `fetch`', samples: bare, must: 1.2, aim: 1.1 };
  const { outputFiles } = await build({
    entryPoints: [inPackages('sdk-ts/dist/client.js')],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return [
    { job: 'A TypeScript SDK call: read an erasure', ours, beside },
    { job: 'The same call through `fetch`, as in a browser', ours: fetching, beside },
    {
      job: '`@kindgi/sdk/client`, minified and gzipped',
      unit: 'kB',
      ours: [gzipSync(outputFiles[0]?.contents ?? '').length / 1000],
      beside: { name: 'the limit', samples: [12], must: 1, aim: 8 / 12 },
    },
  ];
};

export const cliStart: Job = async ({ apiUrl, token, rounds }) => {
  const env = { ...process.env, KINDGI_API_URL: apiUrl, KINDGI_API_TOKEN: token };
  const sample =
    (...args: string[]) =>
    () =>
      perCall(rounds * 2, 1, () => promisify(execFile)(process.execPath, args, { env }));
  const { ours, node } = await interleave(rounds, {
    ours: sample(inPackages('cli/bin/kindgi.js'), 'memory', 'erasures', 'list'),
    node: sample('-e', '0'),
  });
  return [
    {
      job: '`kindgi memory erasures list`',
      ours,
      beside: { name: '`node -e 0`', samples: node, must: 3, aim: 2 },
    },
  ];
};
