import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A folder inside the data folder. Both are private, and Git ignores them. */
export function dataFolder(dataDir: string, name: 'db' | 'keys' | 'ledger'): string {
  const folder = join(dataDir, name);
  if (!existsSync(folder)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(join(dataDir, '.gitignore'))) writeFileSync(join(dataDir, '.gitignore'), '*\n');
  }
  return folder;
}

/** A key that the server makes for itself once, and keeps under `keys/`. With no data folder it is not kept. */
export function ownKey(dataDir: string | undefined, name: string, make: () => Buffer): Buffer {
  if (!dataDir) return make();
  const path = join(dataFolder(dataDir, 'keys'), name);
  if (!existsSync(path)) {
    // A crash must not leave half a key.
    writeFileSync(`${path}.new`, make(), { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  return readFileSync(path);
}
