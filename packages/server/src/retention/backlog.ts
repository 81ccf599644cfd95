// How many records a request leaves due.
import { after, MINUTE } from '../clock.ts';
import { USE_INDEXES } from '../db/planner.ts';
import { join, type Sql, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import type { Domain } from './domain.ts';
import type { Plan, Rule } from './plan.ts';
import { deletedBy, waiting } from './select.ts';
import { sourcesOf } from './sources.ts';

/**
 * To count a large backlog after each request that purges a piece of it would take time by the square of its size.
 * So such a count is kept for a while, and the requests that follow subtract from it.
 */
const LARGE_BACKLOG = 10_000;
const COUNT_KEPT_MS = MINUTE;

const countDue = (tenantId: string, domain: Domain, { rules }: Plan): Sql =>
  join(
    sourcesOf(domain).map((source) => {
      const due = deletedBy(source, tenantId, (rules.get(domain) as Rule).dueBy);
      return sql`(select count(*) from ${due} and not ${waiting(source, rules)})`;
    }),
    ' + ',
  );

/** `purged` is given by a request that stopped at its limit. Any other has seen all that there is, and counts afresh. */
export function remainingIn(
  { services, tenantId, now }: Context,
  domain: Domain,
  plan: Plan,
  purged?: number,
): Promise<number> {
  const { graceSeconds } = (plan.rules.get(domain) as Rule).grace;
  const ofDomain = sql`tenant_id = ${tenantId} and domain = ${domain}`;
  return services.database.transaction(async (db) => {
    db.send(USE_INDEXES);
    if (purged) {
      const kept = await db.first<{ remaining: number }>(sql`
        update purge_backlogs set remaining = remaining - ${purged}
        where ${ofDomain} and grace_seconds = ${graceSeconds} and counted_at > ${after(now, -COUNT_KEPT_MS)}
          and remaining - ${purged} > ${LARGE_BACKLOG}
        returning remaining`);
      if (kept) return kept.remaining;
    }
    const { remaining } = await db.one<{ remaining: number }>(
      sql`select ${countDue(tenantId, domain, plan)} as remaining`,
    );
    db.send(
      remaining > LARGE_BACKLOG
        ? sql`
          insert into purge_backlogs values (${tenantId}, ${domain}, ${graceSeconds}, ${remaining}, ${now})
          on conflict (tenant_id, domain) do update
          set (grace_seconds, remaining, counted_at) = (excluded.grace_seconds, excluded.remaining, excluded.counted_at)`
        : sql`delete from purge_backlogs where ${ofDomain}`,
    );
    return remaining;
  });
}
