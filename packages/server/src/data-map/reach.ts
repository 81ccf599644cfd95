import { empty, join, raw, type Sql, sql } from '../db/sql.ts';
import { type Anchor, personalColumns, type Store, type Tie } from './store.ts';

/** A set of records that a selector reaches in one tenant. */
export interface Reach {
  tenantId: string;
  ids: Record<Anchor, string[]>;
  /** The runs among them that are someone else's, and hold only what a run below them returned. */
  hostRuns?: string[];
  /** Those who are selected as participants. Their rows written after `until` are spared. */
  participants?: { ids: string[]; until: string };
  /** Rows tied to the participant alone belong to the last batch, so that each is counted once. */
  last: boolean;
}

export const anyOf = (conditions: Sql[]): Sql =>
  conditions.length > 0 ? sql`(${join(conditions, ' or ')})` : sql`false`;

export const clearedBy = (store: Store, tie: Tie): string[] => tie.clears ?? personalColumns(store);

/** True of a row that this tie leads to. Undefined when it can lead to none. */
export function matches(tie: Tie, { ids, participants }: Reach): Sql | undefined {
  const column = raw(tie.column);
  if (tie.by !== 'participant')
    return ids[tie.by].length > 0 ? sql`${column} = any(${ids[tie.by]}::uuid[])` : undefined;
  return (
    participants &&
    sql`(${column} = any(${participants.ids}::text[]) and ${raw(tie.since)} <= ${participants.until})`
  );
}

/** True of a row that still has something for this tie to clear. */
function uncleared(store: Store, tie: Tie): Sql {
  if (store.erasure === 'delete') return raw('true');
  const signs = clearedBy(store, tie).map((column) => `${column} is not null`);
  if (store.unmarked && tie.by !== 'participant') signs.push(store.unmarked);
  return anyOf(signs.map((sign) => raw(sign)));
}

export interface Search {
  store: Store;
  tie: Tie;
  where: Sql;
}

/** One search per tie, each served by an index, for the rows of a store that are reached and not yet cleared. */
export function searchesOf(store: Store, reach: Reach): Search[] {
  return (store.ties ?? []).flatMap((tie) => {
    const match = tie.by === 'participant' && !reach.last ? undefined : matches(tie, reach);
    if (!match) return [];
    const spared =
      tie.hostsOwn &&
      reach.hostRuns?.length &&
      sql`and not (${raw(tie.hostsOwn)} and ${raw(tie.column)} = any(${reach.hostRuns}::uuid[]))`;
    return {
      store,
      tie,
      where: sql`tenant_id = ${reach.tenantId} and ${match} and ${uncleared(store, tie)} ${spared || empty}`,
    };
  });
}

export const reachedRows = (store: Store, reach: Reach): Sql[] =>
  searchesOf(store, reach).map(({ where }) => where);
