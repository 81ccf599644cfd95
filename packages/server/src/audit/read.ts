import type { AuditOutcome, RunId } from '@kindgi/sdk/types';
import { toDate } from '../clock.ts';
import { empty, raw, type Sql, sql, when } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import { isTimeAndId } from '../http/paging.ts';
import type { Services } from '../services.ts';
import { queryByIndex } from './by-index.ts';

export interface StoredEvent {
  id: string;
  tenantId: string;
  kind: string;
  timestamp: string;
  actor: string;
  outcome?: AuditOutcome;
  runId?: RunId;
  factId?: string;
  agentId?: string;
  flowId?: string;
  detail?: Record<string, unknown>;
  words?: Record<string, unknown>;
}

/** All but `participant_id`, which is there for erasures alone. */
export const EVENT_COLUMNS = raw(`id, tenant_id as "tenantId", kind, occurred_at as timestamp, actor, outcome,
  run_id as "runId", fact_id as "factId", agent_id as "agentId", flow_id as "flowId", detail, words`);

/** Ids come from each replica's own clock, so the trail is ordered by its recorded time first. */
export const byTimeAndId = {
  is: isTimeAndId,
  of: ({ timestamp, id }: { timestamp: string; id: string }): [string, string] => [timestamp, id],
};

export interface Selection {
  tenantId: string;
  kinds: string[];
  runId?: string;
  from?: string;
  to?: string;
  /** More conditions, each starting with `and`. */
  where?: Sql;
  order?: 'asc' | 'desc';
  after?: [string, string];
}

/** Reads each kind's own stretch of the index and merges them, so a page costs the same in a trail of any length. */
export function selectEvents(selection: Selection, limit: number | undefined): Sql {
  const { tenantId, kinds, runId, from, to, where = empty, order = 'asc', after } = selection;
  if (from && to && new Date(from) > new Date(to)) throw badInput('from', 'must not be later than `to`');
  const conditions = sql`
    ${when(from, sql`and occurred_at >= ${toDate(from)}`)} ${when(to, sql`and occurred_at <= ${toDate(to)}`)} ${where}
    ${when(after, sql`and (occurred_at, id) ${raw(order === 'asc' ? '>' : '<')} (${after?.[0]}, ${after?.[1]})`)}`;
  const first = sql`order by occurred_at ${raw(order)}, id ${raw(order)} limit ${limit}`;
  // A run has few events. OFFSET 0 keeps the planner on their index, and off the one that gives the order.
  const events = runId
    ? sql`(select * from audit_events where tenant_id = ${tenantId} and run_id = ${runId} offset 0) e
        where kind = any(${kinds}) ${conditions}`
    : sql`unnest(${kinds}::text[]) wanted cross join lateral (
        select * from audit_events where tenant_id = ${tenantId} and kind = wanted ${conditions} ${first}) e`;
  return sql`select ${EVENT_COLUMNS} from ${events} ${first}`;
}

export const readEvents = (
  services: Services,
  selection: Selection,
  limit?: number,
): Promise<StoredEvent[]> => queryByIndex(services, selectEvents(selection, limit));

/** An event's ids and its text as one document. Both may have a part of `evidence`. */
export function documentOf({ factId, detail, words }: StoredEvent): Record<string, unknown> {
  const shared = detail?.evidence &&
    words?.evidence && { evidence: { ...words.evidence, ...detail.evidence } };
  return { ...(factId && { factId }), ...words, ...detail, ...(shared as object) };
}
