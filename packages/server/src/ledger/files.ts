// The ledger's folder. Each process appends to files of its own, so replicas need no lock, even on a network share.
import { constants } from 'node:fs';
import { mkdir, open, readdir, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../db/ids.ts';
import { grouped } from '../grouped.ts';
import { syncPath } from './durable.ts';
import type { Entry } from './entries.ts';

const FILE_NAME = /^erasures-(v1\.[0-9a-f]{16})-[0-9a-f-]{36}\.ndjson$/;

export interface LedgerFile {
  name: string;
  /** Names the ledger key that its hashes were made with. */
  keyId: string;
  bytes: number;
}

export async function listFiles(folder: string): Promise<LedgerFile[]> {
  const names = await readdir(folder).catch((error) =>
    error.code === 'ENOENT' ? [] : Promise.reject(error),
  );
  return Promise.all(
    names.sort().flatMap((name) => {
      const keyId = FILE_NAME.exec(name)?.[1];
      return keyId ? stat(join(folder, name)).then(({ size }) => ({ name, keyId, bytes: size })) : [];
    }),
  );
}

async function write(path: string, flags: number, text: string): Promise<void> {
  const file = await open(path, constants.O_WRONLY | constants.O_APPEND | flags, 0o640);
  try {
    await file.appendFile(text);
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** Settles when the entries are on disk. */
export type Append = (entries: Entry[]) => Promise<void>;

/** Entries that arrive during one sync share the next. */
export function createAppender(folder: string, keyId: string): Append {
  let current: string | undefined;

  async function beginFile(text: string): Promise<string> {
    const path = join(folder, `erasures-${keyId}-${newId()}.ndjson`);
    if (await mkdir(folder, { recursive: true, mode: 0o750 })) await syncPath(dirname(folder));
    // Named only once it is written, so that an empty file is always a sign of damage, and never of a crash.
    await write(`${path}.new`, constants.O_CREAT | constants.O_EXCL, text);
    await rename(`${path}.new`, path);
    await syncPath(folder);
    return path;
  }

  return grouped(async (waiting: Entry[][]) => {
    const text = waiting
      .flat()
      .map((entry) => `${JSON.stringify(entry)}\n`)
      .join('');
    if (!text) return;
    // A failed write may have torn a line, so that file is given up. So is one that has been removed.
    if (current) await write(current, 0, text).catch(() => (current = undefined));
    current ??= await beginFile(text);
  });
}
