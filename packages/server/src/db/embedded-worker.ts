import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { vector } from '@electric-sql/pglite-pgvector';
import { keepTemplate, readTemplate } from './embedded-template.ts';

interface NodeFsInternals {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

/** PGlite's file system has no fsync, so as shipped a commit may not reach the disk. */
class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as { NODEFS: NodeFsInternals };
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd !== undefined) fsyncSync(nfd);
        // A folder has no descriptor of its own here, and Windows can't sync one.
        else if (process.platform !== 'win32') {
          const folder = openSync(NODEFS.realPath(node), 'r');
          fsyncSync(folder);
          closeSync(folder);
        }
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

const SETTINGS = [
  'fsync=on',
  'wal_sync_method=fsync',
  // A recycled log segment would keep erased bytes.
  'wal_recycle=off',
  'timezone=UTC',
];

const open = (folder?: string, loadDataDir?: Blob): Promise<PGlite> =>
  PGlite.create({
    fs: folder ? new DurableFS(folder) : undefined,
    loadDataDir,
    extensions: { vector },
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      ...SETTINGS.flatMap((value) => ['-c', value]),
    ],
  });

/** Made beside its place and moved in, since a first start that is cut short leaves a folder that won't open. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await open(draft)).close();
  rmdirSync(folder);
  renameSync(draft, folder);
}

/** Making an empty database takes seconds, and loading a copy of one a fraction of that. */
async function openInMemory(): Promise<PGlite> {
  const template = readTemplate();
  if (template) return open(undefined, template);
  const database = await open();
  await keepTemplate(await database.dumpDataDir('none'));
  return database;
}

const port = parentPort as MessagePort;
const { folder } = workerData as { folder?: string };
if (folder && !existsSync(join(folder, 'PG_VERSION'))) await initialise(folder);
const database = folder ? await open(folder) : await openInMemory();

port.on('message', async (message: Uint8Array | 'close') => {
  if (message === 'close') {
    await database.close();
    process.exit(0);
  }
  // Streamed, because `execProtocolRawSync` also parses every answer and keeps it in memory for good.
  const parts: Uint8Array[] = [];
  await database.execProtocolRawStream(message, {
    syncToFs: false,
    onRawData: (part) => parts.push(part.slice()),
  });
  // A copy, since a small Buffer is a view of a shared pool and can't be handed over.
  const answer = new Uint8Array(Buffer.concat(parts));
  if (answer.length > 0) port.postMessage(answer, [answer.buffer]);
});
port.postMessage('ready');
