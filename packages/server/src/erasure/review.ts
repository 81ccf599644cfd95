import { type NewApproval, requestApprovals } from '../approvals/request.ts';
import { sql } from '../db/sql.ts';
import { cutLinks, type Link } from './cut-links.ts';
import type { Pass } from './pass.ts';
import { addCounts, type Step } from './record.ts';
import { tiedTo } from './seed.ts';

const reviewOf = (factId: string): NewApproval => ({
  factId,
  subjectKind: 'memory-fact',
  title: 'Review a fact that was written from erased words',
  subjectRef: { factId, reason: 'derived-from-erased' },
});

async function hide(step: Step, factIds: string[]): Promise<void> {
  const { db, tenantId, erasure } = step;
  const hidden = await db.query<{ id: string; isNew: boolean }>(sql`
    update memory_facts set in_review = true, reviewed_for = array_append(reviewed_for, ${erasure.id}::uuid)
    where tenant_id = ${tenantId} and id = any(${factIds}::uuid[]) and array_position(reviewed_for, ${erasure.id}::uuid) is null
      and purged_at is null and not is_being_erased(tenant_id, id)
    returning id, cardinality(reviewed_for) = 1 as "isNew"`);
  if (hidden.length > 0) addCounts(step, { memory_facts_review: hidden.length });
  // One that another erasure has sent there holds these words too, so it is counted. One approval does for both.
  const requests = hidden.filter(({ isNew }) => isNew).map(({ id }) => reviewOf(id));
  if (requests.length > 0) requestApprovals(step, requests);
}

/**
 * The facts that this erasure has not looked beyond yet. Without this, each batch would walk a rolling summary to its
 * end. `hide` marks those that it hides, and the person's own are marked here.
 */
async function stillToFollow(
  { db, tenantId, name, until, erasure }: Step,
  factIds: string[],
): Promise<string[]> {
  const facts = await db.query<{ id: string }>(sql`
    with unmarked as (
      select id from unnest(${factIds}::uuid[]) fact (id) where not exists (
        select from memory_facts where tenant_id = ${tenantId} and id = fact.id and ${erasure.id}::uuid = any(reviewed_for) offset 0)),
    own as (
      update memory_facts set reviewed_for = array_append(reviewed_for, ${erasure.id}::uuid)
      where tenant_id = ${tenantId} and id = any(array(
        select id from unmarked where exists (
          ${tiedTo(tenantId, name, until)} and anchor = 'fact' and anchor_id = unmarked.id offset 0))))
    table unmarked`);
  return facts.map(({ id }) => id);
}

/** `cut` also has the links of the erasures that shared the statement, and the way may lead through their facts. */
async function hideDerived(step: Step, sourceIds: string[], cut: Link[]): Promise<void> {
  const cutBySource = new Map<string, Link[]>();
  for (const link of cut) cutBySource.get(link.source)?.push(link) ?? cutBySource.set(link.source, [link]);
  const cutFrom = (ids: string[]): Link[] => ids.flatMap((id) => cutBySource.get(id) ?? []);
  const seen = new Set(sourceIds);

  // A level at a time: its facts are locked before the next is read, so a fact being derived now is not missed.
  for (let links = cutFrom(sourceIds); ; ) {
    const level = [...new Set(links.map(({ id }) => id))].filter((id) => !seen.has(id));
    if (level.length === 0) return;
    for (const id of level) seen.add(id);
    // Sent together, and run in this order.
    const [followed] = await Promise.all([stillToFollow(step, level), hide(step, level)]);
    const stored = await step.db.query<Link>(sql`
      select fact_id as id, source_id as source from memory_fact_sources
      where tenant_id = ${step.tenantId} and source_id = any(${followed}::uuid[])`);
    links = stored.concat(cutFrom(level));
  }
}

/** Whether any fact was written from the pass's facts and runs. Mostly none was, and this look is quicker than a review. */
export async function isSourceOfFacts({
  context: { db, tenantId },
  batches,
  reach: { ids },
}: Pass): Promise<boolean> {
  const held = batches.flatMap((batch) => batch.held);
  const link = await db.first(sql`
    select from memory_fact_sources
    where tenant_id = ${tenantId} and source_id = any(${ids.fact}::uuid[] || ${ids.run}::uuid[] || ${held}::uuid[]) limit (select 1)`);
  return link !== undefined;
}

/** Hides every fact that was written from these facts and runs, at any depth, and asks an admin about each. */
export async function sendToReview(step: Step, sourceIds: string[]): Promise<void> {
  // Until no link is left, since another erasure may meanwhile link a fact to these in place of one that it erased.
  while (sourceIds.length > 0) {
    const cut = await cutLinks(step, [sourceIds]);
    if (cut.length === 0) return;
    await hideDerived(step, sourceIds, cut);
  }
}
