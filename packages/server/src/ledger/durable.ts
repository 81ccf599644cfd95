import { open } from 'node:fs/promises';

/** Puts a file's bytes, or a folder's list of names, on the disk. Windows can't sync through a read-only handle. */
export async function syncPath(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}
