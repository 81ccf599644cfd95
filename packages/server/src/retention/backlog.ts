// A large backlog takes many requests. If each counted it again, and began again behind the index entries of all
// that was purged, the time would grow by the square of its size. So each leaves a bookmark for the next.
import { after, MINUTE } from '../clock.ts';
import { USE_INDEXES } from '../db/planner.ts';
import { join, json, type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import type { Domain } from './domain.ts';
import type { Plan, Rule } from './plan.ts';
import { deletedBy, type Positions, waiting } from './select.ts';
import { sourcesOf } from './sources.ts';

const LARGE_BACKLOG = 10_000;
const COUNT_KEPT_MS = MINUTE;

export interface Bookmark {
  remaining: number;
  reached: Positions;
}

const ruleOf = (domain: Domain, { rules }: Plan): Rule => rules.get(domain) as Rule;

/** Those that are recent, and were made under the grace that still applies. */
export async function readBookmarks(
  { db, tenantId, now }: Context,
  plan: Plan,
): Promise<Map<Domain, Bookmark>> {
  const rows = await db.query<Bookmark & { domain: Domain; graceSeconds: number }>(sql`
    select domain, grace_seconds as "graceSeconds", remaining, reached
    from purge_bookmarks where tenant_id = ${tenantId} and counted_at > ${after(now, -COUNT_KEPT_MS)}`);
  return new Map(
    rows
      .filter(({ domain, graceSeconds }) => plan.rules.get(domain)?.grace.graceSeconds === graceSeconds)
      .map((row) => [row.domain, row]),
  );
}

function countDue(tenantId: string, domain: Domain, plan: Plan): Sql {
  const counts = sourcesOf(domain).map((source) => {
    const due = deletedBy(source, tenantId, ruleOf(domain, plan).dueBy);
    return sql`(select count(*) from ${due} and not ${waiting(source, plan.rules)})`;
  });
  return sql`select ${join(counts, ' + ')} as count`;
}

/** Gives the number of records that are still due, and keeps or drops the bookmark. With none to go on, it counts. */
export function settleBacklog(
  { services, tenantId, now }: Context,
  domain: Domain,
  plan: Plan,
  bookmark?: Bookmark,
): Promise<number> {
  const ofDomain = sql`tenant_id = ${tenantId} and domain = ${domain}`;
  return services.database.transaction(async (db) => {
    // A bookmark that a crash loses only costs a count.
    db.send(sql`${USE_INDEXES}, set_config('synchronous_commit', 'off', true)`);
    if (bookmark && bookmark.remaining > LARGE_BACKLOG) {
      db.send(sql`
        update purge_bookmarks set remaining = ${bookmark.remaining}, reached = ${json(bookmark.reached)} where ${ofDomain}`);
      return bookmark.remaining;
    }
    const { count } = await db.one<{ count: number }>(countDue(tenantId, domain, plan));
    db.send(sql`delete from purge_bookmarks where ${ofDomain}`);
    if (count > LARGE_BACKLOG) {
      db.send(sql`
        insert into purge_bookmarks (tenant_id, domain, grace_seconds, remaining, counted_at, reached)
        values (${tenantId}, ${domain}, ${ruleOf(domain, plan).grace.graceSeconds}, ${count}, ${now}, '{}')
        on conflict do nothing`);
    }
    return count;
  });
}
