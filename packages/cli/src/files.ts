import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** Writes a file that only its owner can read. Whatever happens, the path holds the old text or all of the new. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: 'wx', flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
