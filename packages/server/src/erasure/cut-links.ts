// Cutting the links from facts to their erased sources.
import { allIds, setQuery } from '../db/sets.ts';
import { sql } from '../db/sql.ts';

/** The fact `id` was written from `source`. */
export interface Link {
  id: string;
  source: string;
}

/**
 * The direct links are cut, so that a fact which has been approved is not asked about again. It is linked to the
 * erased facts' own sources instead, since a later erasure of those must still find it.
 *
 * Each walk may pass through all of a long rolling summary. So they go up from the facts that stay, or down from the
 * sources that stay, whichever are fewer.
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
    highest as (${links} and fact_id = any(${sources}) and source_id not in (table erased) and exists (table lowest)),
    goes_up as (select (select count(*) from lowest) < count(distinct source_id) from highest),
    up as (
      select * from lowest where (table goes_up)
      union select up.fact_id, above.source_id from up, lateral (${links} and fact_id = up.source_id offset 0) above
      where up.source_id in (table erased)),
    down as (
      select * from highest where not (table goes_up)
      union select below.fact_id, down.source_id from down, lateral (${links} and source_id = down.fact_id offset 0) below
      where down.fact_id in (table erased)),
    relinked as (
      insert into memory_fact_sources (tenant_id, fact_id, source_id)
      select ${tenantId}, * from (table up union all table down) walked
      where fact_id in (select fact_id from lowest) and source_id not in (table erased) on conflict do nothing)
    select fact_id as id, source_id as source from cut`;
});
