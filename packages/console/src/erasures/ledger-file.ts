import type { LedgerEntry } from '@kindgi/sdk';

const MAX_MEGABYTES = 200;

/** Takes a ledger as the console, the CLI or the API gives it. The server checks the entries. */
export async function readLedgerFile(file: File): Promise<LedgerEntry[]> {
  const refusal = (why: string): Error =>
    new Error(`${file.name} ${why}. Choose the file that Export saved.`);
  if (file.size > MAX_MEGABYTES * 1e6) throw refusal(`is over ${MAX_MEGABYTES} MB`);
  let content: { erasures?: unknown; data?: unknown; hasMore?: unknown } | null;
  try {
    content = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    throw refusal(`is not JSON saved as UTF-8 (${(error as Error).message})`);
  }
  const lists = [content, content?.erasures, content?.data].filter(Array.isArray);
  if (lists.length !== 1 || content?.hasMore !== undefined) throw refusal('is not an erasure ledger');
  return lists[0] as LedgerEntry[];
}
