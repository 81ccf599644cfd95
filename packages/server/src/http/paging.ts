import { isUuid } from '../db/ids.ts';
import { badInput } from './errors.ts';

const DEFAULT_LIMIT = 25;
const MAX_LIMIT = 100;

export interface Page<Item> {
  data: Item[];
  hasMore: boolean;
  nextCursor?: string;
}

export const pageLimit = (limit: number | undefined): number =>
  limit === undefined || limit < 1 ? DEFAULT_LIMIT : Math.min(limit, MAX_LIMIT);

/** A cursor is the sort key of a page's last item: ids, times and numbers, never a person's id. */
export const encodeCursor = (key: unknown): string => Buffer.from(JSON.stringify(key)).toString('base64url');

export function decodeCursor<Key>(
  cursor: string | undefined,
  isKey: (key: unknown) => key is Key,
): Key | undefined {
  if (!cursor) return undefined;
  try {
    const key: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    if (isKey(key)) return key;
  } catch {
    // Refused below, like a key of the wrong shape.
  }
  throw badInput('cursor', 'must be the `nextCursor` of an earlier page of this list');
}

export const isSequence = (key: unknown): key is number =>
  Number.isInteger(key) && Math.abs(key as number) < 2 ** 31;

export const isTimeAndId = (key: unknown): key is [string, string] =>
  Array.isArray(key) && /^[1-9]\d{3}-/.test(key[0]) && new Date(key[0]).toJSON() === key[0] && isUuid(key[1]);

/** Reads one keyset page. `load` gives up to `count` items after the key. */
export async function readPage<Key, Item>(
  { limit, cursor }: { limit?: number; cursor?: string },
  key: { is: (key: unknown) => key is Key; of: (item: NoInfer<Item>) => Key },
  load: (after: Key | undefined, count: number) => Promise<Item[]>,
): Promise<Page<Item>> {
  const size = pageLimit(limit);
  const items = await load(decodeCursor(cursor, key.is), size + 1);
  if (items.length <= size) return { data: items, hasMore: false };
  return {
    data: items.slice(0, size),
    hasMore: true,
    nextCursor: encodeCursor(key.of(items[size - 1] as Item)),
  };
}

export const byId = { is: isUuid, of: ({ id }: { id: string }): string => id };
export const bySequence = { is: isSequence, of: ({ sequence }: { sequence: number }): number => sequence };
