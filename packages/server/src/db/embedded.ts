import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { tryLock } from 'fs-native-extensions';
import { EMBEDDED_WORKER } from '../assets.ts';
import { dataFolder } from '../settings/data-dir.ts';
import { createDatabase, type Database } from './database.ts';

/** Two processes in one folder lose committed rows. The system frees this lock when its holder dies. */
export function lockDataDir(dataDir: string): () => void {
  const descriptor = openSync(join(dataDir, 'lock'), 'a', 0o600);
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new Error(
      `Another kindgi process is using ${dataDir}. Stop it, or set KINDGI_DATA_DIR to another folder.`,
    );
  }
  return () => closeSync(descriptor);
}

/** Stands in for the driver's socket, so that both databases go through one driver. */
function socketTo(worker: Worker): Duplex {
  const socket = new Duplex({
    read() {},
    // The driver corks the messages of one query, and PGlite wants them together.
    writev(chunks, done) {
      worker.postMessage(new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk))));
      done();
    },
    final(done) {
      done();
      socket.destroy();
    },
  });
  worker.on('message', (bytes: Uint8Array) =>
    socket.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)),
  );
  return Object.assign(socket, {
    connect: () => queueMicrotask(() => socket.emit('connect')),
    setNoDelay() {},
    ref() {},
    unref() {},
  });
}

/** PGlite, in a thread of its own since it blocks. With no data folder it lives in memory. */
export async function openEmbedded(dataDir: string | undefined): Promise<Database> {
  const folder = dataDir && dataFolder(dataDir, 'db');
  const unlock = dataDir ? lockDataDir(dataDir) : undefined;
  const worker = new Worker(EMBEDDED_WORKER, { workerData: { folder }, execArgv: [] });
  const exited = new Promise((resolve) => worker.once('exit', resolve)).then(unlock);
  await once(worker, 'message');
  return createDatabase({
    pool: {
      stream: () => socketTo(worker),
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
    },
    embedded: true,
    preparedStatements: true,
    async afterClose() {
      worker.postMessage('close');
      await exited;
    },
  });
}
