import { requestApprovals } from '../approvals/request.ts';
import { allIds, setQuery } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { addCounts, type Step } from './record.ts';

/**
 * The direct links are cut, so that a fact which has been approved is not asked about again. It is linked to the
 * erased facts' own sources instead, since a later erasure of those must still find it.
 */
const cutLinks = setQuery<string[], { id: string; source: string }>((tenantId, lists) => {
  const sources = allIds(lists);
  return sql`
    with recursive cut as (
      delete from memory_fact_sources where tenant_id = ${tenantId} and source_id = any(${sources})
      returning fact_id, source_id),
    erased as (select unnest(${sources})),
    inherited as (
      select * from cut where fact_id not in (table erased)
      union select fact_id, above.source_id from inherited, lateral (
        select source_id from memory_fact_sources where tenant_id = ${tenantId} and fact_id = inherited.source_id offset 0) above
      where inherited.source_id in (table erased)),
    relinked as (
      insert into memory_fact_sources (tenant_id, fact_id, source_id)
      select ${tenantId}, * from inherited where source_id not in (table erased) on conflict do nothing)
    select fact_id as id, source_id as source from cut`;
});

/** Hides every fact that was written from these facts and runs, at any depth, and asks an admin about each. */
export async function sendToReview(step: Step, sourceIds: string[]): Promise<void> {
  const { db, tenantId } = step;
  const cut = sourceIds.length > 0 ? await cutLinks(step, [sourceIds]) : [];
  if (cut.length === 0) return;
  const seen = new Set(sourceIds);
  let links: { id: string }[] = cut.filter(({ source }) => seen.has(source));

  // A level at a time: its facts are locked before the next is read, so a fact being derived now is not missed.
  for (;;) {
    const level = [...new Set(links.map(({ id }) => id))].filter((id) => !seen.has(id));
    if (level.length === 0) return;
    for (const id of level) seen.add(id);
    const hidden = await db.query<{ id: string }>(sql`
      update memory_facts set in_review = true
      where tenant_id = ${tenantId} and id = any(${level}::uuid[]) and not in_review and purged_at is null
        and not is_being_erased(tenant_id, id)
      returning id`);
    if (hidden.length > 0) {
      addCounts(step, { memory_facts_review: hidden.length });
      requestApprovals(
        step,
        hidden.map(({ id: factId }) => ({
          factId,
          subjectKind: 'memory-fact',
          title: 'Review a fact that was written from erased words',
          subjectRef: { factId, reason: 'derived-from-erased' },
        })),
      );
    }
    links = await db.query(sql`
      select fact_id as id from memory_fact_sources where tenant_id = ${tenantId} and source_id = any(${level}::uuid[])`);
  }
}
