import { KindgiApiError } from './core/errors.ts';

export interface ExportedRecord {
  store: string;
  record: Record<string, unknown>;
  /** It also holds someone else's words, so `record` has only its ids. */
  withheld?: true;
}

/** Yields the records, and returns the counts of the last line. */
export type AccessExport = AsyncGenerator<ExportedRecord, Record<string, number>>;

async function* linesOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  let line = '';
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const [more, ...starts] = decoder.decode(chunk.value, { stream: true }).split('\n');
      line += more;
      for (const start of starts) {
        yield line;
        line = start;
      }
    }
    yield line;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

const incomplete = (why: string): KindgiApiError =>
  new KindgiApiError({
    code: 'server',
    serverCode: 'invalid-response',
    message: `The access export is not whole: ${why}.`,
  });

/** Reads the NDJSON of `memory.export`, from the server or from a saved file. Throws if it was cut off. */
export async function* readAccessExport(stream: ReadableStream<Uint8Array>): AccessExport {
  let counts: Record<string, number> | undefined;
  let number = 0;
  for await (const line of linesOf(stream)) {
    number++;
    if (!line.trim()) continue;
    if (counts) throw incomplete(`line ${number} comes after its \`done\` line`);
    let entry: (ExportedRecord & { done?: true; counts?: Record<string, number> }) | undefined;
    try {
      entry = JSON.parse(line);
    } catch {}
    if (entry?.done) counts = entry.counts;
    else if (entry?.store) yield entry;
    else throw incomplete(`line ${number} is not a record in UTF-8 JSON`);
  }
  if (!counts) throw incomplete('it ends before its `done` line');
  return counts;
}
