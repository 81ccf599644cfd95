// Reading one of the ledger's files from where the database left off.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseEntry } from './checksum.ts';
import type { Entry } from './entries.ts';

const READ_BYTES = 1024 * 1024;
/** Enough for a line's checksum. */
const ENDING_BYTES = 24;

/** The end of a whole line. */
export interface Bookmark {
  bytes: number;
  lines: number;
  /** The last bytes before it, in hex. An edit further up moves them, and reading on would then skip entries. */
  ending: string;
}

export const BEGINNING: Bookmark = { bytes: 0, lines: 0, ending: '' };

export async function isInPlace(path: string, { bytes, ending }: Bookmark): Promise<boolean> {
  const found = await buffer(createReadStream(path, { start: bytes - ending.length / 2, end: bytes - 1 }));
  return found.toString('hex') === ending;
}

export interface Stretch {
  entries: Entry[];
  /** The numbers of the lines that are no entry, counted from 1. */
  damagedLines: number[];
  end: Bookmark;
}

function parseLines(lines: string[], linesBefore: number): Omit<Stretch, 'end'> {
  const parsed = lines.map(parseEntry);
  return {
    entries: parsed.filter((entry) => entry !== undefined),
    damagedLines: lines.flatMap((line, place) =>
      parsed[place] || !line.trim() ? [] : linesBefore + place + 1,
    ),
  };
}

export async function* readFrom(path: string, start: Bookmark): AsyncGenerator<Stretch> {
  let end = start;
  let rest: Buffer[] = [];
  for await (const chunk of createReadStream(path, { start: start.bytes, highWaterMark: READ_BYTES })) {
    const lineEnd = (chunk as Buffer).lastIndexOf('\n') + 1;
    if (lineEnd > 0) {
      const whole = Buffer.concat([...rest, chunk.subarray(0, lineEnd)]);
      const lines = new TextDecoder().decode(whole).split('\n').slice(0, -1);
      const found = parseLines(lines, end.lines);
      const ending = whole.subarray(-ENDING_BYTES).toString('hex');
      end = { bytes: end.bytes + whole.length, lines: end.lines + lines.length, ending };
      rest = [];
      yield { ...found, end };
    }
    rest.push(chunk.subarray(lineEnd));
  }
  // A line that is torn, or is being written, has not reached its closing brace. One that has only lacks its break.
  const last = new TextDecoder().decode(Buffer.concat(rest));
  if (last.includes('}')) yield { ...parseLines([last], end.lines), end };
}
