// Locking the records of one batch.
import { after, DAY } from '../clock.ts';
import { raw, type Sql, sql, when } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import type { DomainSource } from './domain.ts';
import { pack } from './ids.ts';
import type { Rule } from './plan.ts';
import { deletedBy, idOf, oldestFirst, type Position, sinceOf, waiting } from './select.ts';

/** Which records to take: the oldest `size` that the rule makes due, after a position. */
export interface Choice {
  source: DomainSource;
  rule: Rule;
  size: number;
  from?: Position;
}

export interface Taken {
  count: number;
  packedIds: Buffer;
  /** Absent when there are many. */
  auditedIds?: string[];
  /** When its first and last records were deleted. */
  oldest: string;
  newest: string;
  lastId: string;
  /** How many were due for more than a day. */
  lateCount: number;
}

/** A larger batch is audited by its span of delete times, or the trail would grow as fast as the tables shrink. */
const MAX_IDS_AUDITED = 100;

/** The first of the records, and as many more as stay within the weight. */
const weighing = (most: number, records: Sql): Sql => sql`
  select * from (
    select *, row_number() over so_far as place, sum(weight) over so_far as total
    from (${records}) records window so_far as (rows unbounded preceding)) weighed
  where place = 1 or total <= ${most}`;

/** The lock checks each row again as it now stands, so a record that was just reinstated or put on hold is left. */
export async function take(
  { db, tenantId }: WriteContext,
  { source, rule, size, from }: Choice,
): Promise<Taken | undefined> {
  const { weight } = source;
  const locked = sql`
    select ${idOf(source)} as id, ${sinceOf(source)} as since ${when(weight, raw(`, ${weight?.column} as weight`))}
    from ${deletedBy(source, tenantId, rule.dueBy, from)} and not ${waiting(source)}
    ${oldestFirst(source)} limit ${size} for update skip locked`;
  return db.first(sql`
    select count, oldest, newest, "lateCount", ids[count] as "lastId", ${pack(sql`select unnest(ids)`)} as "packedIds",
      case when count <= ${MAX_IDS_AUDITED} then to_json(ids) end as "auditedIds"
    from (
      select count(*), array_agg(id) as ids, min(since) as oldest, max(since) as newest,
        count(*) filter (where since < ${after(rule.dueBy, -DAY)}) as "lateCount"
      from (${weight ? weighing(weight.perBatch, locked) : locked}) taken) batch
    where count > 0`);
}
