// Cutting the links from facts to their erased sources.
import { allIds, setQuery } from '../db/sets.ts';
import { raw, type Sql, sql } from '../db/sql.ts';

/** The fact `id` was written from `source`. */
export interface Link {
  id: string;
  source: string;
}

/** As a boolean, so that the ids are hashed once. As a join, they might be read again for every row. */
const isIn = (column: string, query: string): Sql => raw(`(${column} in (${query})) is true`);

/**
 * The direct links are cut, so that a fact which has been approved is not asked about again. It is linked to the
 * erased facts' own sources instead, since a later erasure of those must still find it.
 *
 * The way from the `lowest` links, of facts that stay, to the `highest`, to sources that stay, may lead through a long
 * rolling summary. It is walked once for each record at the starting end, so it starts at the end with fewer.
 */
export const cutLinks = setQuery<string[], Link>((tenantId, lists) => {
  const sources = allIds(lists);
  const links = sql`select fact_id, source_id from memory_fact_sources where tenant_id = ${tenantId}`;
  return sql`
    with recursive cut as (
      delete from memory_fact_sources where tenant_id = ${tenantId} and source_id = any(${sources})
      returning fact_id, source_id),
    erased as (select unnest(${sources})),
    lowest as (select * from cut where fact_id not in (table erased)),
    passed (id) as (
      select source_id from lowest
      union select source_id from passed, lateral (${links} and fact_id = passed.id offset 0) above
      where ${isIn('source_id', 'table erased')}),
    highest as (${links} and fact_id = any(array(table passed)) and source_id not in (table erased)),
    goes_up as (select (select count(distinct fact_id) from lowest) < count(distinct source_id) from highest),
    up as (
      select * from lowest where (table goes_up)
      union select up.fact_id, above.source_id from up, lateral (${links} and fact_id = up.source_id offset 0) above
      where ${isIn('up.source_id', 'table passed')}),
    down as (
      select * from highest where not (table goes_up)
      union select below.fact_id, down.source_id from down, lateral (${links} and source_id = down.fact_id offset 0) below
      where ${isIn('down.fact_id', 'table passed')}),
    relinked as (
      insert into memory_fact_sources (tenant_id, fact_id, source_id)
      select ${tenantId}, * from (table up union all table down) walked
      where ${isIn('fact_id', 'select fact_id from lowest')} and source_id not in (table erased) on conflict do nothing)
    select fact_id as id, source_id as source from cut`;
});
