import { queryByIndex } from '../audit/by-index.ts';
import { after, DAY } from '../clock.ts';
import { type Sql, sql } from '../db/sql.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import type { Classifier, KindPolicy } from './classifier.ts';

const EVENTS_PER_BATCH = 2000;

/** A kind's denials and its other events can age apart. */
interface Rule {
  kind: string;
  outcomes: Sql;
  before: Date;
}

function rulesOf(kind: string, { retention }: KindPolicy, now: Date): Rule[] {
  const { days, onDenyDays = days, legalHold } = retention;
  if (legalHold || days === undefined || onDenyDays === undefined) return [];
  return [
    { kind, outcomes: sql`outcome is distinct from 'denied'`, before: after(now, -days * DAY) },
    { kind, outcomes: sql`outcome = 'denied'`, before: after(now, -onDenyDays * DAY) },
  ];
}

/** Yields each batch's size. Replicas that purge at once skip each other's rows, so each event is counted once. */
async function* purgeBatches(services: Services, tenantId: string, rule: Rule): AsyncGenerator<number> {
  // Each batch goes on from the last, and does not read again the denials that are kept longer.
  let from = '-infinity';
  while (!services.stopping.aborted) {
    const [batch] = await queryByIndex<{ count: number; reached: string }>(
      services,
      sql`
      with purged as (
        delete from audit_events where ctid = any(array(
          select ctid from audit_events
          where tenant_id = ${tenantId} and kind = ${rule.kind} and ${rule.outcomes}
            and occurred_at >= ${from} and occurred_at < ${rule.before}
          order by occurred_at limit ${EVENTS_PER_BATCH} for update skip locked))
        returning occurred_at)
      select count(*), max(occurred_at) as reached from purged having count(*) > 0`,
    );
    if (!batch) return;
    yield batch.count;
    if (batch.count < EVENTS_PER_BATCH) return;
    from = batch.reached;
  }
}

async function purgeTenant(services: Services, tenantId: string, rules: Rule[]): Promise<void> {
  const log = services.logs('audit.retention');
  const counts = new Map<string, number>();
  try {
    for (const rule of rules) {
      for await (const count of purgeBatches(services, tenantId, rule))
        counts.set(rule.kind, (counts.get(rule.kind) ?? 0) + count);
    }
  } catch (error) {
    log.error(loggable(error), `tenant ${tenantId}: the purge failed, and the next pass goes on with it`);
  }
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const byKind = [...counts].map(([kind, count]) => `${kind} ${count}`).join(', ');
  if (total > 0) log.info(`tenant ${tenantId}: purged ${total} (${byKind})`);
}

/** Deletes, in every tenant, the audit events that are older than the classifier keeps their kind. */
export async function purgeAuditEvents(services: Services, { byKind }: Classifier): Promise<void> {
  const rules = [...byKind].flatMap(([kind, policy]) => rulesOf(kind, policy, services.clock.now()));
  for (const { id } of await services.database.query<{ id: string }>(sql`select id from tenants`))
    await purgeTenant(services, id, rules);
}
