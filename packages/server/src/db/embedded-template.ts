import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const pglite = new URL('../package.json', import.meta.resolve('@electric-sql/pglite'));
const { version } = JSON.parse(readFileSync(pglite, 'utf8')) as { version: string };

// A database before its first migration. It is kept with the code, as anyone could plant one in a temporary folder.
const TEMPLATE = fileURLToPath(new URL(`../node_modules/.cache/pglite-${version}.tar`, import.meta.url));

export const readTemplate = (): Blob | undefined =>
  existsSync(TEMPLATE) ? new Blob([readFileSync(TEMPLATE)]) : undefined;

/** Parallel starts may each write one, so it is moved in whole. */
export async function keepTemplate(dump: Blob): Promise<void> {
  const draft = `${TEMPLATE}.${randomUUID()}`;
  try {
    mkdirSync(dirname(TEMPLATE), { recursive: true });
    writeFileSync(draft, new Uint8Array(await dump.arrayBuffer()), { flush: true });
    renameSync(draft, TEMPLATE);
  } catch {
    // A read-only install or a full disk only makes the next start slower.
    if (existsSync(draft)) rmSync(draft);
  }
}
