import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root: string = fileURLToPath(new URL('..', import.meta.url));

/** The default export of every module in a folder of `scripts/`, in name order. */
export function loadAll<T>(folder: string): Promise<T[]> {
  const directory = join(root, 'scripts', folder);
  const files = readdirSync(directory).filter((file) => file.endsWith('.ts'));
  return Promise.all(
    files.sort().map(async (file) => (await import(pathToFileURL(join(directory, file)).href)).default),
  );
}
