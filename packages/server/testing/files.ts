import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Gives a function that writes a private file and returns its path. The files go when the tests end. */
export function useFiles(): (content: string | Buffer, mode?: number) => string {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-files-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (content, mode = 0o600) => {
    const path = join(folder, randomUUID());
    writeFileSync(path, content, { mode });
    return path;
  };
}
