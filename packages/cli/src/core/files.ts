import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Failure, UsageError } from './failure.ts';

const STANDARD_INPUT = 0;

/** The path `-` is standard input. */
export function readJsonFile(path: string): unknown {
  try {
    const bytes = readFileSync(path === '-' ? STANDARD_INPUT : path);
    return JSON.parse(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const name = path === '-' ? 'standard input' : path;
    throw new UsageError(`Can't read ${name} as JSON: ${(error as Error).message}`);
  }
}

/** Whatever happens meanwhile, the path holds its old text or all of the new. */
export function replaceFile(path: string, text: string, mode?: number): void {
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(draft, text, { mode, flag: 'wx', flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Failure('file', `Can't write ${path}: ${(error as Error).message.replaceAll(draft, path)}`);
  }
}
