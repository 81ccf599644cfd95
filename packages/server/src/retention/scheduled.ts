import type { RetentionScheduledItem, RetentionScheduledPage } from '@kindgi/sdk/types';
import { after, SECOND } from '../clock.ts';
import { USE_INDEX_ORDER } from '../db/planner.ts';
import { join, raw, sql, when } from '../db/sql.ts';
import type { Call, Context } from '../http/handler.ts';
import { decodeCursor, encodeCursor, isTimeAndId, pageLimit } from '../http/paging.ts';
import { DOMAINS, type Domain } from './domain.ts';
import { chosenDomains, type Plan, type Rule, readPlan } from './plan.ts';
import { deletedBy, idOf, oldestFirst, type Position, sinceOf, waiting } from './select.ts';
import { sourcesOf } from './sources.ts';

/** Where each domain that has more goes on. */
type Cursor = Partial<Record<Domain, Position>>;

const isCursor = (key: unknown): key is Cursor =>
  key instanceof Object &&
  Object.keys(key).length > 0 &&
  Object.entries(key).every(
    ([domain, position]) => DOMAINS.includes(domain as Domain) && isTimeAndId(position),
  );

interface Listing {
  plan: Plan;
  pastGraceOnly?: boolean;
  cursor?: Cursor;
  count: number;
}

async function listDomain(
  { db, tenantId, now }: Context,
  [domain, { grace, dueBy }]: [Domain, Rule],
  { plan, pastGraceOnly, cursor, count }: Listing,
): Promise<RetentionScheduledItem[]> {
  const parts = sourcesOf(domain).map(
    (source) => sql`(
      select ${idOf(source)} as id, ${sinceOf(source)} as since, (${raw(source.label ?? 'null')})::text as label,
        ${waiting(source, plan.rules)} as waits
      from ${deletedBy(source, tenantId, pastGraceOnly ? dueBy : now, cursor?.[domain])}
        ${when(pastGraceOnly, sql`and not ${waiting(source, plan.rules)}`)}
      ${oldestFirst(source)} limit ${count})`,
  );
  if (parts.length === 0) return [];
  const rows = await db.query<{ id: string; since: string; label?: string; waits: boolean }>(
    sql`select * from (${join(parts, ' union all ')}) records order by since, id limit ${count}`,
  );
  return rows.map(({ id, since, label, waits }) => ({
    domain,
    id,
    label,
    unregisteredAt: since,
    purgeAt: after(since, grace.graceSeconds * SECOND).toISOString(),
    pastGrace: !waits && new Date(since) <= dueBy,
    ...grace,
    waitsForDependants: waits || undefined,
  }));
}

export function listScheduled(call: Call<'retention.scheduled'>): Promise<RetentionScheduledPage> {
  const { domain, pastGraceOnly, limit } = call.query;
  const domains = chosenDomains(domain);
  const cursor = decodeCursor(call.query.cursor, isCursor);
  const size = pageLimit(limit);
  return call.services.database.transaction(async (db) => {
    const context = { ...call, db };
    db.send(USE_INDEX_ORDER);
    const plan = await readPlan(context, domains);
    const lists = await Promise.all(
      [...plan.rules]
        .filter(([domain]) => !cursor || cursor[domain])
        .map((rule) => listDomain(context, rule, { plan, pastGraceOnly, cursor, count: size + 1 })),
    );
    const next = lists
      .flatMap((list) => (list.length > size && list[size - 1]) || [])
      .map((last) => [last.domain, [last.unregisteredAt, last.id]]);
    return {
      data: lists.flatMap((list) => list.slice(0, size)),
      domainsMissingAdapter: [],
      unpolicedDomains: plan.unpoliced,
      hasMore: next.length > 0,
      nextCursor: next.length > 0 ? encodeCursor(Object.fromEntries(next)) : undefined,
      conflicts: plan.conflicts,
    };
  });
}
