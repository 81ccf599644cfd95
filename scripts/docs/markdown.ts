export const code = (text: string): string => `\`${text}\``;

export const codeList = (names: string[]): string => names.map(code).join(', ');

export const fenced = (language: string, text: string): string => `\`\`\`${language}\n${text.trim()}\n\`\`\``;

/** A description from the code or the contract. Outside a code span, `<` would open a tag on the site. */
export const prose = (text = ''): string =>
  text.replace(/(`[^`]*`)|</g, (_, span) => span ?? '&lt;').replace(/\s*\n\s*/g, ' ');

const line = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (headings: string[], rows: string[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map(line).join('\n');

/** For hand-written pages, which the formatter also reads: it would pad the cells, and so make the page stale. */
export function alignedTable(headings: string[], rows: string[][]): string {
  const widths = headings.map((_, column) =>
    Math.max(...[headings, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  const padded = (cells: string[]): string[] => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return [padded(headings), widths.map((width) => '-'.repeat(width)), ...rows.map(padded)]
    .map(line)
    .join('\n');
}

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const blocks = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

export const generatedPage = (source: string, ...parts: (string | false | undefined)[]): string =>
  `${blocks(`<!-- Generated from ${source} by \`npm run generate\`. Do not edit. -->`, ...parts)}\n`;
