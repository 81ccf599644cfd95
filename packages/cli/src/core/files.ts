import {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Failure, UsageError } from './failure.ts';
import { toJson } from './output.ts';

const STANDARD_INPUT = 0;

/** The path `-` is standard input. `what` names the expected content, for when it can't be read or parsed. */
export function readTextFile<T>(path: string, what: string, parse: (text: string) => T): T {
  try {
    const bytes = readFileSync(path === '-' ? STANDARD_INPUT : path);
    return parse(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const name = path === '-' ? 'standard input' : path;
    throw new UsageError(`Can't read ${name} as ${what}: ${(error as Error).message}`);
  }
}

export const readJsonFile = (path: string): unknown => readTextFile(path, 'JSON', JSON.parse);

export interface Draft {
  write(text: string): void;
  /** Moves it into place. Until then the path holds its old text, and a process that exits removes the draft. */
  finish(): void;
}

function startDraft(path: string, mode?: number): Draft {
  const draft = `${path}.${crypto.randomUUID()}.partial`;
  function attempt<T>(step: () => T): T {
    try {
      return step();
    } catch (error) {
      throw new Failure('file', `Can't write ${path}: ${(error as Error).message.replaceAll(draft, path)}`);
    }
  }
  const descriptor = attempt(() => openSync(draft, 'wx', mode));
  process.once('exit', () => rmSync(draft, { force: true }));
  return {
    write: (text) => attempt(() => writeFileSync(descriptor, text)),
    finish: () =>
      attempt(() => {
        fsyncSync(descriptor);
        closeSync(descriptor);
        renameSync(draft, path);
      }),
  };
}

function fill(draft: Draft, text: string): void {
  draft.write(text);
  draft.finish();
}

/** Whatever happens meanwhile, the path holds its old text or all of the new. */
export const replaceFile = (path: string, text: string, mode?: number): void =>
  fill(startDraft(path, mode), text);

/** Reads `--out`. Renaming a draft onto a device or a pipe would replace it. */
export function outPath(path: string): string {
  if (path !== '-' && statSync(path, { throwIfNoEntry: false })?.isFile() !== false) return path;
  throw new UsageError(`--out must name a file, and ${path} is not one.`);
}

/** A draft of the file that `--out` names. A link stays a link, and unless `mode` is given a file keeps its own. */
export function draftOut(path: string, mode?: number): Draft {
  const existing = statSync(path, { throwIfNoEntry: false });
  return startDraft(existing ? realpathSync(path) : path, mode ?? existing?.mode);
}

export const saveText = (path: string, text: string): void => fill(draftOut(path), text);

export const saveJson = (path: string, value: unknown): void => saveText(path, toJson(value, 2));

/** The result of a command that takes `--out`. */
export function printOrSave<T>(value: T, out?: string): T | { wrote: string } {
  if (!out) return value;
  saveJson(out, value);
  return { wrote: out };
}
