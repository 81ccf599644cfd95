// A flipped bit in a hash or an id leaves a line that still parses, and would match nobody.
import { hash } from 'node:crypto';
import type { Entry } from './entries.ts';

const checksumOf = (entry: Entry): string => hash('sha256', JSON.stringify(entry)).slice(0, 16);

export const withChecksum = (entry: Entry): Entry & { checksum: string } => ({
  ...entry,
  checksum: checksumOf(entry),
});

/** The entry, if the line is as it was written. */
export function parseEntry(line: string): Entry | undefined {
  try {
    const { checksum, ...entry } = JSON.parse(line);
    return checksum === checksumOf(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}
