// This uses the package as it is built, from a project that has installed it.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { useServer } from './support.ts';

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
