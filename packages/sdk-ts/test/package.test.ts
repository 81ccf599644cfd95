// These use the package as it is built, from a project that has installed it.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { useServer } from './support.ts';

const server = await useServer();
const sdk = join(import.meta.dirname, '..');
const project = mkdtempSync(join(tmpdir(), 'kindgi-consumer-'));
afterAll(() => rmSync(project, { recursive: true }));
cpSync(join(sdk, 'test/consumer'), project, { recursive: true });
for (const name of ['package.json', 'dist'])
  cpSync(join(sdk, name), join(project, 'node_modules/@kindgi/sdk', name), { recursive: true });
symlinkSync(realpathSync(join(sdk, 'node_modules/zod')), join(project, 'node_modules/zod'), 'junction');

const node = (args, env) => promisify(execFile)(process.execPath, args, { cwd: project, env });

test('the ESM and CJS copies each make a real call, and know the errors of the other', async () => {
  const { stdout } = await node(['main.mjs'], {
    KINDGI_API_URL: server.apiUrl,
    KINDGI_API_TOKEN: server.token,
  });
  const { tenantId } = await server.client.identity.whoami();
  const expected = { tenantId, separateCopies: true, instanceOfOther: true, plainErrorIsNot: true };
  expect(JSON.parse(stdout)).toEqual([expected, expected]);
});

test('its declarations catch slips, in an ESM and a CJS project', { timeout: 180_000 }, async () => {
  expect(existsSync(join(sdk, 'dist/client.d.cts')), 'run `npm run build` first').toBe(true);
  const files = ['types.mts', 'types.cts'];
  for (const file of files) cpSync(join(project, 'types.ts'), join(project, file));
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = '--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2022'.split(' ');
  const { stdout, code } = await node([tsc, ...flags, ...files]).catch((failure) => failure);
  expect([stdout, code]).toEqual(['', undefined]);
});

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
