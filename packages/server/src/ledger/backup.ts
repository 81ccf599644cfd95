// Backing up and restoring the embedded database, as one .tar.gz of its data folder.
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { create, extract } from 'tar';
import { lockDataDir } from '../db/embedded.ts';
import { LEDGER_KEY_FILE } from '../erasure/ledger-key.ts';
import { dataFolder } from '../settings/data-dir.ts';
import type { Settings } from '../settings/index.ts';
import { syncPath } from './durable.ts';
import { listFiles } from './files.ts';

const FOLDERS = ['db', 'keys', 'ledger'];
const PARALLEL_SYNCS = 8;

const holdsDatabase = (folder: string): boolean => existsSync(join(folder, 'db', 'PG_VERSION'));

function embeddedDataDir({ databaseUrl, dataDir }: Settings): string {
  if (databaseUrl)
    throw new Error(
      'KINDGI_DATABASE_URL is set. Back up and restore PostgreSQL with its own tools, such as pg_dump.',
    );
  if (!dataDir) throw new Error('KINDGI_DATA_DIR is `memory:`, so there is no data folder.');
  return dataDir;
}

/** Writes the database, its keys and its ledger to a new file. The server must be stopped. */
export async function backup(settings: Settings, file: string): Promise<{ wrote: string; bytes: number }> {
  const dataDir = embeddedDataDir(settings);
  const wrote = resolve(file);
  if (!holdsDatabase(dataDir))
    throw new Error(`${dataDir} holds no database. KINDGI_DATA_DIR names the folder.`);
  if (existsSync(wrote))
    throw new Error(`${wrote} exists, and a backup replaces no file. Choose another name.`);
  const unlock = lockDataDir(dataDir);
  // A backup that is cut short must not pass for a whole one.
  const draft = `${wrote}.partial`;
  try {
    const folders = FOLDERS.filter((name) => existsSync(join(dataDir, name)));
    const archive = create({ cwd: dataDir, gzip: { level: 1 }, strict: true, follow: true }, folders);
    await pipeline(archive, createWriteStream(draft, { mode: 0o600 }));
    await syncPath(draft);
    await rename(draft, wrote);
    await syncPath(dirname(wrote));
  } finally {
    unlock();
    await rm(draft, { force: true });
  }
  return { wrote, bytes: (await stat(wrote)).size };
}

async function unpack(file: string, draft: string): Promise<void> {
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  try {
    // Synchronously, since after an error the other kind goes on writing into the folder that is being removed.
    extract({
      file,
      sync: true,
      cwd: draft,
      strict: true,
      preserveOwner: false,
      filter: (_, entry) => 'type' in entry && ['File', 'Directory'].includes(entry.type),
    });
    if (!holdsDatabase(draft)) throw new Error('it holds no database');
  } catch (cause) {
    const why = (cause as Error).message;
    throw new Error(
      `${file} could not be unpacked as a backup made by \`kindgi backup\` (${why}). Nothing was changed.`,
      { cause },
    );
  }
  const paths = (await readdir(draft, { recursive: true })).values();
  const syncRest = async (): Promise<void> => {
    for (const path of paths) await syncPath(join(draft, path));
  };
  await Promise.all(Array.from({ length: PARALLEL_SYNCS }, syncRest));
}

/** Moves in the backup's files that the data folder lacks, and those that `replaces` prefers to its own. */
async function merge(
  draft: string,
  dataDir: string,
  name: 'keys' | 'ledger',
  replaces: (file: string, theirBytes: number, ourBytes: number) => boolean,
): Promise<void> {
  if (!existsSync(join(draft, name))) return;
  const folder = dataFolder(dataDir, name);
  for (const file of await readdir(join(draft, name))) {
    const [theirs, ours] = [join(draft, name, file), join(folder, file)];
    if (!existsSync(ours) || replaces(file, (await stat(theirs)).size, (await stat(ours)).size))
      await rename(theirs, ours);
  }
  await syncPath(folder);
}

/**
 * Replaces the database with a backup's. The ledger only gains, so the next start erases again whoever has been erased
 * since. The server must be stopped.
 */
export async function restore(
  settings: Settings,
  file: string,
): Promise<{ restored: string; dataDir: string }> {
  const dataDir = embeddedDataDir(settings);
  const database = dataFolder(dataDir, 'db');
  const unlock = lockDataDir(dataDir);
  const draft = join(dataDir, 'restore');
  try {
    await unpack(file, draft);
    // A ledger key that has no ledger yet gives way to the one that the backup's erasures were hashed with.
    const hasLedger = (await listFiles(join(dataDir, 'ledger'))).length > 0;
    await merge(draft, dataDir, 'keys', (key) => key === LEDGER_KEY_FILE && !hasLedger);
    await merge(draft, dataDir, 'ledger', (_, theirBytes, ourBytes) => theirBytes > ourBytes);
    await rename(database, join(draft, 'replaced'));
    await rename(join(draft, 'db'), database);
    await syncPath(dataDir);
  } finally {
    await rm(draft, { recursive: true, force: true }).finally(unlock);
  }
  return { restored: resolve(file), dataDir };
}
