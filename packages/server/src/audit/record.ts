import { newId } from '../db/ids.ts';
import { setInsert } from '../db/sets.ts';
import { json, type Sql, sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';

export interface AuditEvent {
  id?: string;
  kind: string;
  outcome?: string;
  runId?: string;
  factId?: string;
  participantId?: string;
  agentId?: string;
  flowId?: string;
  /** Ids, codes and numbers. An erasure keeps these, so never a person's id or words. */
  detail?: object;
  /** Free text. An erasure of the event's run, fact or participant clears it. */
  words?: object;
}

export type StampedEvent = AuditEvent & { tenantId: string; actor: string; now: Date };

/** The events may be of any tenants. */
export const insertEvents = (events: StampedEvent[]): Sql => sql`
  insert into audit_events
    (tenant_id, id, kind, occurred_at, actor, outcome, run_id, fact_id, participant_id, agent_id, flow_id, detail, words)
  select * from json_to_recordset(${json(events.map((event) => ({ id: newId(), ...event })))}) as event (
    "tenantId" uuid, id uuid, kind text, now timestamptz, actor text, outcome text, "runId" uuid, "factId" uuid,
    "participantId" text, "agentId" text, "flowId" text, detail json, words json)`;

export const writeEvents = setInsert<StampedEvent>((_, events) => insertEvents(events));

/** Adds events to the audit trail, in the transaction of the change that they record. */
export function audit(context: WriteContext, events: AuditEvent | AuditEvent[]): void {
  const { tenantId, actor, now } = context;
  writeEvents(
    context,
    [events].flat().map((event) => ({ tenantId, actor, now, ...event })),
  );
}
