// One transaction of a sweep.

import { audit } from '../audit/record.ts';
import { after, DAY } from '../clock.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { USE_INDEX_ORDER } from '../db/planner.ts';
import { raw, sql } from '../db/sql.ts';
import type { Context, WriteContext } from '../http/handler.ts';
import { loggable } from '../log.ts';
import type { DomainSource } from './domain.ts';
import { type Rule, readPlan } from './plan.ts';
import { deletedBy, idOf, oldestFirst, type Position, sinceOf, waiting } from './select.ts';

/** Which records to take: the oldest `size` that the rule makes due, after a position. */
export interface Choice {
  source: DomainSource;
  rule: Rule;
  size: number;
  from?: Position;
}

export interface Batch {
  count: number;
  /** Absent when many rows were deleted in one statement. */
  ids?: string[];
  /** When its first and last records were deleted. */
  oldest: string;
  newest: string;
  lastId: string;
  /** How many were due for more than a day. */
  lateCount: number;
  /** Set when it was rolled back. It is a code, since a database's message may quote a person. */
  error?: string;
}

/** A larger batch is audited by its span of delete times, or the trail would grow as fast as the tables shrink. */
const MAX_IDS_AUDITED = 100;

class PolicyChanged extends Error {}

/** The lock checks each row again as it now stands, so a record that was just reinstated or put on hold is left. */
async function take(
  { db, tenantId }: WriteContext,
  { source, rule, size, from }: Choice,
  action: 'lock' | 'delete',
): Promise<Batch | undefined> {
  const columns = sql`${idOf(source)} as id, ${sinceOf(source)} as since`;
  const due = sql`
    from ${deletedBy(source, tenantId, rule.dueBy, from)} and not ${waiting(source)}
    ${oldestFirst(source)} limit ${size} for update skip locked`;
  const taken =
    action === 'lock'
      ? sql`select ${columns} ${due}`
      : sql`delete from ${raw(source.table)} where ctid = any(array(select ctid ${due})) returning ${columns}`;
  const batch = await db.one<Batch>(sql`
    with taken as (${taken})
    select count(*), min(since) as oldest, max(since) as newest,
      count(*) filter (where since < ${after(rule.dueBy, -DAY)}) as "lateCount",
      (select id from taken order by since desc, id desc limit 1) as "lastId",
      case when ${action === 'lock'} or count(*) <= ${MAX_IDS_AUDITED} then (select json_agg(id) from taken) end as ids
    from taken`);
  return batch.count > 0 ? batch : undefined;
}

function record(
  context: WriteContext,
  { source, rule }: Choice,
  { count, ids, oldest, newest, error }: Batch,
): void {
  const records = {
    count,
    ids: count <= MAX_IDS_AUDITED ? ids : undefined,
    deletedFrom: oldest,
    deletedTo: newest,
  };
  audit(
    { ...context, now: context.services.clock.now() },
    {
      kind: 'retention:purge',
      outcome: error ? 'failed' : 'succeeded',
      detail: { domain: source.domain, ...records, ...rule.grace, evidence: error && { error } },
    },
  );
}

async function purge(context: WriteContext, choice: Choice): Promise<Batch | undefined> {
  const { source, rule } = choice;
  const [{ rules }, batch] = await Promise.all([
    readPlan(context, [source.domain]),
    take(context, choice, source.purge ? 'lock' : 'delete'),
  ]);
  // Checked with every batch, so that correcting a policy stops a long sweep.
  if (rules.get(source.domain)?.grace.graceSeconds !== rule.grace.graceSeconds) throw new PolicyChanged();
  if (!batch) return undefined;
  await source.purge?.(context, batch.ids as string[]);
  record(context, choice, batch);
  return batch;
}

/** Finds the records of a batch that failed. A record that failed alone is the one at fault. */
async function explain(context: WriteContext, choice: Choice, cause: unknown): Promise<Batch | undefined> {
  const batch = await take(context, choice, 'lock');
  if (!batch) return undefined;
  const why = loggable(cause);
  batch.error = why.error;
  if (batch.count === 1) {
    record(context, choice, batch);
    const ids = { tenantId: context.tenantId, domain: choice.source.domain, recordId: batch.lastId };
    context.services
      .logs('retention')
      .error({ ...ids, ...why }, 'a record could not be purged, and stays for the next sweep');
  }
  return batch;
}

/** Purges all of a batch or none of it. Undefined when no record is left, or the rule no longer holds. */
export async function purgeBatch(context: Context, choice: Choice): Promise<Batch | undefined> {
  const inTransaction = <T>(work: (context: WriteContext) => Promise<T>): Promise<T> =>
    context.services.database.transaction((db) => {
      db.send(USE_INDEX_ORDER);
      return work({ ...context, db });
    });
  try {
    return await inTransaction((writing) => purge(writing, choice));
  } catch (cause) {
    if (cause instanceof PolicyChanged) return undefined;
    if (cause instanceof DatabaseUnavailable) throw cause;
    return inTransaction((writing) => explain(writing, choice, cause));
  }
}
