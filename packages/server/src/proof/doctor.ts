import type { DoctorReport, OpenErasure } from '@kindgi/sdk/types';
import { join, sql } from '../db/sql.ts';
import type { Context } from '../http/handler.ts';
import { DOMAINS } from '../retention/domain.ts';
import { readPlan } from '../retention/plan.ts';
import { deletedBy, waiting } from '../retention/select.ts';
import { sourcesOf } from '../retention/sources.ts';
import { scrubState } from '../scrub/scrub.ts';
import { activeKey } from '../signing/keyring.ts';

async function purgeBacklog(context: Context): Promise<number> {
  const { rules } = await readPlan(context, DOMAINS);
  const counts = [...rules].flatMap(([domain, { dueBy }]) =>
    sourcesOf(domain).map(
      (source) =>
        sql`(select count(*) from ${deletedBy(source, context.tenantId, dueBy)} and not ${waiting(source, rules)})`,
    ),
  );
  return (await context.db.one<{ count: number }>(sql`select ${join([sql`0`, ...counts], ' + ')} as count`))
    .count;
}

export async function doctorReport(context: Context): Promise<DoctorReport> {
  const { db, tenantId, now, services } = context;
  const { settings, ledger, ledgerKey } = services;
  // Only an open erasure has a name, and an index holds just those.
  const open = await db.query<OpenErasure & { total: number }>(sql`
    select id, status, last_error as "lastError", created_at as "createdAt", deadline, deadline < ${now} as overdue,
      count(*) over () as total
    from erasures, lateral (select (created_at at time zone 'UTC' + interval '1 month') at time zone 'UTC' as deadline) due
    where tenant_id = ${tenantId} and selector_name is not null order by created_at, id limit 10`);
  return {
    replayable: ledgerKey !== undefined,
    ledgered: ledger !== undefined,
    ledgerProblem: ledger?.problem(),
    signed: activeKey(settings) !== undefined,
    compliance: settings.classifier !== undefined,
    sweepScheduled: settings.sweepIntervalMs !== undefined,
    scrub: await scrubState(context),
    openErasures: open[0]?.total ?? 0,
    longestOpen: open.map(({ total: _, ...erasure }) => erasure),
    purgeBacklog: await purgeBacklog(context),
  };
}
