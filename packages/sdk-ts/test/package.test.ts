// This uses the package as it is built, from a project that has installed it.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { listen, useServer } from './support.ts';

const server = await useServer();
const sdk = join(import.meta.dirname, '..');
const project = mkdtempSync(join(tmpdir(), 'kindgi-consumer-'));
afterAll(() => rmSync(project, { recursive: true }));
for (const name of ['package.json', 'dist'])
  cpSync(join(sdk, name), join(project, 'node_modules/@kindgi/sdk', name), { recursive: true });

test('/client bundles for a browser in under 12 kB gzipped, and works with none of Node', async () => {
  const { outputFiles, metafile } = await build({
    stdin: { contents: "export * from '@kindgi/sdk/client'", resolveDir: project },
    platform: 'browser',
    globalName: 'sdk',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !/@kindgi\/sdk|<stdin>/.test(path))).toEqual([]);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(12_000);

  const web = {
    fetch,
    Request,
    Headers,
    URL,
    Blob,
    FormData,
    AbortController,
    crypto,
    setTimeout,
    clearTimeout,
  };
  const { createClient } = runInNewContext(`${outputFiles[0].text}; sdk`, web);
  const kindgi = createClient({ apiUrl: server.apiUrl, auth: { kind: 'apiToken', token: server.token } });
  expect(await kindgi.memory.erasures.create({ factId: 'none' })).toMatchObject({ selectorKind: 'fact' });
});

const run = (file, args, env) =>
  promisify(execFile)(file, args, { cwd: project, env: { ...process.env, ...env }, timeout: 20_000 });

test.for([
  "require('@kindgi/sdk')",
  "require('@kindgi/sdk/client')",
  "import('@kindgi/sdk')",
  "import('@kindgi/sdk/client')",
])(
  'on Node, %s makes calls with no fetch, over one connection that does not hold the process',
  async (load) => {
    const program = `(async () => {
    const kindgi = (await ${load}).createClient();
    await kindgi.identity.whoami();
    const { selectorKind } = await kindgi.memory.erasures.create({ factId: 'none' });
    await new Promise((resolve) => setImmediate(resolve));
    const holding = process.getActiveResourcesInfo().filter((name) => /TCP|Timeout/.test(name));
    const kept = Object.values(require('node:http').globalAgent.freeSockets).flat().length;
    console.log(JSON.stringify({ selectorKind, holding, kept }));
  })()`;
    const env = { KINDGI_API_URL: server.apiUrl, KINDGI_API_TOKEN: server.token };
    const { stdout } = await run(process.execPath, ['-e', `delete globalThis.fetch; ${program}`], env);
    expect(JSON.parse(stdout)).toEqual({ selectorKind: 'fact', holding: [], kept: 1 });
  },
);

test('on Node, HTTPS works with a trusted certificate, and sends nothing to an untrusted one', async () => {
  const certify = 'req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=test';
  await run('openssl', [...certify.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1']);
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(project, name)));
  const tokens = [];
  const secure = createServer({ key, cert }, ({ headers }, response) => {
    tokens.push(headers.authorization);
    response.end('{"tenantId":"t"}');
  });
  const env = { KINDGI_API_URL: await listen(secure, '127.0.0.1', 'https'), KINDGI_API_TOKEN: 'kgi_bt_test' };
  const program = `require('@kindgi/sdk').createClient({ maxRetries: 0 }).identity.whoami()
    .then(({ tenantId }) => tenantId, ({ message }) => message).then(console.log)`;
  const outcome = async (more) => (await run(process.execPath, ['-e', program], { ...env, ...more })).stdout;

  expect(await outcome()).toContain('DEPTH_ZERO_SELF_SIGNED_CERT');
  expect(await outcome({ NODE_EXTRA_CA_CERTS: 'cert.pem' })).toBe('t\n');
  expect(tokens).toEqual(['Bearer kgi_bt_test']);
});
