import type { SetStatement } from './sets.ts';
import type { Sql } from './sql.ts';

/** A join of a set with its table can take the square of the set's size. */
const LARGEST_SET = 256;

type Placed = [place: number | undefined, row: unknown];

interface Entry {
  send(): void;
  /** On a set statement, which later callers may join. */
  set?: { statement: unknown; tenantId: string; items: unknown[]; rows: Promise<Placed[]> };
}

/** Takes each row's place out of it, so that it is in no answer. */
export const takePlaces = (rows: unknown[]): Placed[] =>
  (rows as { place?: number }[]).map((row) => {
    const { place } = row;
    row.place = undefined;
    return [place, row];
  });

/** Where a branch of the work has got to. Its statements keep their order. */
export interface Cursor {
  last?: Entry;
}

/**
 * Holds a transaction's statements until the end of the tick. They then leave in one write, which costs more than a
 * small statement does, and those that take sets have been merged: if two branches each lock a run and then end
 * it, one statement locks both runs and one ends both.
 */
export class Outbox {
  #entries: Entry[] = [];

  /** `query` makes a statement and adds it to the batch, and `sendBatch` sends that. */
  constructor(
    private readonly sendBatch: () => void,
    private readonly query: (make: () => Sql) => Promise<unknown[]>,
  ) {}

  add<T>(cursor: Cursor, send: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      cursor.last = { send: () => resolve(send()) };
      if (this.#entries.push(cursor.last) === 1) process.nextTick(() => this.#flush());
    });
  }

  async merge<Item>(
    cursor: Cursor,
    statement: SetStatement<Item>,
    tenantId: string,
    items: Item[],
  ): Promise<unknown[]> {
    if (items.length === 0) return [];
    if (items.length > LARGEST_SET) {
      const parts = Array.from({ length: Math.ceil(items.length / LARGEST_SET) }, (_, part) =>
        this.merge(cursor, statement, tenantId, items.slice(part * LARGEST_SET, (part + 1) * LARGEST_SET)),
      );
      return (await Promise.all(parts)).flat();
    }
    const set =
      this.#joinSet(cursor, statement, tenantId, items.length) ?? this.#openSet(cursor, statement, tenantId);
    const last = set.items.push(...items);
    const first = last - items.length + 1;
    return (await set.rows)
      .filter(([place = first]) => place >= first && place <= last)
      .map(([, row]) => row);
  }

  #joinSet<Item>(
    cursor: Cursor,
    statement: SetStatement<Item>,
    tenantId: string,
    count: number,
  ): Entry['set'] {
    // A plain statement may have been sent for several branches, so none goes ahead of one.
    const barrier = this.#entries.findLastIndex((entry) => entry === cursor.last || !entry.set);
    const canJoin = ({ set }: Entry, place: number): boolean =>
      set?.statement === statement &&
      set.tenantId === tenantId &&
      set.items.length + count <= LARGEST_SET &&
      (place > barrier || statement.readsNothing === true);
    const joined = this.#entries.findIndex(canJoin);
    if (joined === -1) return undefined;
    if (joined > barrier) cursor.last = this.#entries[joined];
    return this.#entries[joined]?.set;
  }

  #openSet<Item>(cursor: Cursor, statement: SetStatement<Item>, tenantId: string): NonNullable<Entry['set']> {
    const items: Item[] = [];
    const rows = this.add(cursor, () => this.query(() => statement(tenantId, items))).then(takePlaces);
    const set = { statement, tenantId, items, rows };
    (cursor.last as Entry).set = set;
    return set;
  }

  #flush(): void {
    const entries = this.#entries;
    this.#entries = [];
    for (const { send } of entries) send();
    this.sendBatch();
  }
}
