export type Format = 'json' | 'raw' | 'table' | 'quiet';

/** A table's headings, each with the way to its cell. */
export type Columns<Row> = Record<string, (row: Row) => unknown>;

/** What a terminal would obey, or reorder the line for, instead of showing. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_CELL = 80;

/** One line of text, with control characters spelt as JSON escapes. */
const printable = (line: string): string =>
  line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A line on standard error. */
export const tell = (line: string): void => console.error(printable(line));

export const printLines = (lines: string[]): void =>
  void process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));

/** `counted(2, 'fact')` is "2 facts". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** JSON that is safe to show. `JSON.stringify` alone leaves DEL and the C1 controls as they are. */
export const toJson = (value: unknown, indent?: number): string =>
  `${JSON.stringify(value, null, indent).split('\n').map(printable).join('\n')}\n`;

const cell = (value: unknown): string =>
  printable(typeof value === 'string' ? value : (JSON.stringify(value) ?? '-'));

function shortened(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_CELL + 1)];
  return characters.length > LONGEST_CELL ? `${characters.slice(0, LONGEST_CELL - 1).join('')}…` : text;
}

function aligned(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, text] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, text.length);
  const pad = (text: string, at: number): string =>
    at < widths.length - 1 ? text.padEnd(widths[at] ?? 0) : text;
  return rows.map((row) => `${row.map(pad).join('  ')}\n`).join('');
}

/** A row for each item of a list. Any other result gets a row for each field, with its value in full. */
function toTable(result: object, columns?: Columns<never>): string {
  if (!columns) {
    const fields = Object.entries(result).filter(([, value]) => value !== undefined);
    return aligned([['FIELD', 'VALUE'], ...fields.map((field) => field.map(cell))]);
  }
  const { data } = result as { data: never[] };
  const rows = data.map((row) => Object.values(columns).map((column) => shortened(cell(column(row)))));
  return aligned([Object.keys(columns), ...rows]);
}

export function print(result: unknown, format: Format, columns?: Columns<never>): void {
  if (format === 'quiet') return;
  if (format !== 'table') return void process.stdout.write(toJson(result, format === 'json' ? 2 : undefined));
  process.stdout.write(toTable(result as object, columns));
  const { nextCursor } = result as { nextCursor?: string };
  if (nextCursor) tell(`There is more: add --cursor=${nextCursor} or --all.`);
}
