// Finding the names in the database that a ledger's hashes stand for.
import type { ErasureSelectorKind, LedgerEntry } from '@kindgi/sdk/types';
import { dataMap } from '../data-map/index.ts';
import { limitOf } from '../db/limit.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { type Name, nameOf } from '../ties/names.ts';
import type { TenantKey } from './ledger-key.ts';

const IDS_PER_PAGE = 20_000;
const PAGE = limitOf(IDS_PER_PAGE);

/** A name that the database holds, and when its oldest record was begun. */
interface Candidate {
  name: Name;
  since: string;
}

/** Where ids of one kind are kept. */
interface Place {
  /** The next `id`s, in order. */
  pageAfter(id?: string): Sql;
  /** When the oldest record of `wanted.id` was begun. */
  since: Sql;
}

/** A column's values after one, in order. It leaps along the index, so a value's other rows cost nothing. */
const distinctValues = (rows: Sql, column: string, after: string): Sql => {
  const next = (previous: Sql): Sql =>
    sql`(select ${raw(column)} as value from ${rows} and ${raw(column)} > ${previous} order by ${raw(column)} limit 1)`;
  return sql`(
    with recursive found as (${next(sql`${after}`)} union all select next.value from found, lateral ${next(sql`found.value`)} next)
    select value from found ${PAGE}) page`;
};

function placesOf(tenantId: string, kind: ErasureSelectorKind): Place[] {
  const rowsOf = (table: string): Sql => sql`${raw(table)} where tenant_id = ${tenantId}`;
  if (kind === 'fact') {
    const facts = rowsOf('memory_facts');
    return [
      {
        pageAfter: (id = '00000000-0000-0000-0000-000000000000') =>
          sql`select id from ${facts} and id > ${id} order by id ${PAGE}`,
        since: sql`select created_at from ${facts} and id = wanted.id::uuid`,
      },
    ];
  }
  // ';' is the character after ':', so these are all the names of the kind.
  const names = sql`${rowsOf('ties')} and name < ${`${kind};`}`;
  const inTies: Place = {
    pageAfter: (id = '') => sql`
      select substr(value, ${kind.length + 2}::int) as id from ${distinctValues(names, 'name', nameOf(kind, id))} order by value`,
    since: sql`select min(created_at) from ${rowsOf('ties')} and name = ${`${kind}:`} || wanted.id`,
  };
  const columns = dataMap.flatMap(({ table, ties = [] }) =>
    ties.flatMap((tie) => (tie.by === 'participant' && tie.by === kind ? { table, ...tie } : [])),
  );
  return [
    inTies,
    ...columns.map(
      ({ table, column, since }): Place => ({
        pageAfter: (id = '') =>
          sql`select value as id from ${distinctValues(rowsOf(table), column, id)} order by value`,
        // OFFSET 0 keeps the planner on the id's index, and off one that gives the earliest time.
        since: sql`select min(since) from (select ${raw(since)} as since from ${rowsOf(table)} and ${raw(column)} = wanted.id offset 0) found`,
      }),
    ),
  ];
}

/**
 * Hashes each name in the database, however long the ledger, and keeps those that an entry has. It needs
 * `USE_INDEX_ORDER`, or the planner might sort at every leap.
 */
export async function findByHash(
  { db, tenantId }: Context,
  key: TenantKey,
  entries: LedgerEntry[],
): Promise<Map<string | undefined, Candidate>> {
  const wanted = new Set(entries.map(({ selectorHmac }) => selectorHmac));
  const found = new Map<string | undefined, Candidate>();

  async function keep(kind: ErasureSelectorKind, place: Place, ids: string[]): Promise<void> {
    const dated = await db.query<{ id: string; since?: string }>(
      sql`select wanted.id, (${place.since}) as since from unnest(${ids}::text[]) wanted (id)`,
    );
    for (const { id, since } of dated) {
      const name = nameOf(kind, id);
      const hash = key.hash(name);
      const other = found.get(hash);
      // With no time, its records have gone since the page was read.
      if (since && (!other || since < other.since)) found.set(hash, { name, since });
    }
  }

  for (const kind of new Set(entries.map(({ selectorKind }) => selectorKind))) {
    for (const place of placesOf(tenantId, kind)) {
      let page: string[] = [];
      do {
        page = (await db.query<{ id: string }>(place.pageAfter(page.at(-1)))).map(({ id }) => id);
        const matches = page.filter((id) => wanted.has(key.hash(nameOf(kind, id))));
        if (matches.length > 0) await keep(kind, place, matches);
      } while (page.length === IDS_PER_PAGE);
    }
  }
  return found;
}
