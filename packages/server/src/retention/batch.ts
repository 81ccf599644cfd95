// One transaction of a sweep.
import { audit } from '../audit/record.ts';
import { after, DAY } from '../clock.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { raw, sql } from '../db/sql.ts';
import type { Context, WriteContext } from '../http/handler.ts';
import { loggable } from '../log.ts';
import type { DomainSource } from './domain.ts';
import type { Grace } from './grace.ts';
import { readPlan } from './plan.ts';
import { deletedBy, idOf, oldestFirst, type Position, sinceOf, USE_INDEXES, waiting } from './select.ts';

export interface Batch {
  ids: string[];
  last: Position;
  grace: Grace;
  /** How many were due for more than a day, and how long the oldest was. */
  lateCount: number;
  overdueMs: number;
  /** Set when it was rolled back. It is a code, since a database's message may quote a person. */
  error?: string;
}

/** The lock checks each row again as it now stands, so a record that was just reinstated or put on hold is left. */
async function lockDue(
  context: WriteContext,
  source: DomainSource,
  size: number,
  from?: Position,
): Promise<Batch | undefined> {
  const { db, tenantId } = context;
  // Read for each batch, so that a change of policy stops a long sweep.
  const rule = (await readPlan(context, [source.domain])).rules.get(source.domain);
  if (!rule) return undefined;
  const { ids, oldest, newest, lateCount } = await db.one<{
    ids?: string[];
    oldest: string;
    newest: string;
    lateCount: number;
  }>(sql`
    select json_agg(id) as ids, min(since) as oldest, max(since) as newest,
      count(*) filter (where since < ${after(rule.dueBy, -DAY)}) as "lateCount"
    from (
      select ${idOf(source)} as id, ${sinceOf(source)} as since
      from ${deletedBy(source, tenantId, rule.dueBy, from)} and not ${waiting(source)}
      ${oldestFirst(source)} limit ${size} for update skip locked) due`);
  if (!ids) return undefined;
  const overdueMs = rule.dueBy.getTime() - Date.parse(oldest);
  return { ids, last: [newest, ids.at(-1) as string], grace: rule.grace, lateCount, overdueMs };
}

function record(context: WriteContext, { domain }: DomainSource, { ids, grace, error }: Batch): void {
  audit(context, {
    kind: 'retention:purge',
    outcome: error ? 'failed' : 'succeeded',
    detail: { domain, count: ids.length, ids, ...grace, evidence: error && { error } },
  });
}

/** Purges up to `size` due records, all or none. Undefined when none is left. */
export async function purgeBatch(
  context: Context,
  source: DomainSource,
  size: number,
  from?: Position,
): Promise<Batch | undefined> {
  const { services, tenantId } = context;
  let batch = undefined as Batch | undefined;
  try {
    await services.database.transaction(async (db) => {
      const writing = { ...context, db };
      db.send(USE_INDEXES);
      batch = await lockDue(writing, source, size, from);
      if (!batch) return;
      if (source.purge) await source.purge(writing, batch.ids);
      else
        db.send(
          sql`delete from ${raw(source.table)} where tenant_id = ${tenantId} and ${idOf(source)} = any(${batch.ids}::uuid[])`,
        );
      record({ ...writing, now: services.clock.now() }, source, batch);
    });
    return batch;
  } catch (cause) {
    if (!batch || cause instanceof DatabaseUnavailable) throw cause;
    const failed = { ...batch, error: loggable(cause).error };
    if (failed.ids.length === 1) {
      services
        .logs('retention')
        .error(
          { tenantId, domain: source.domain, recordId: failed.ids[0], ...loggable(cause) },
          'a record could not be purged, and stays for the next sweep',
        );
      await services.database.transaction(async (db) =>
        record({ ...context, db, now: services.clock.now() }, source, failed),
      );
    }
    return failed;
  }
}
