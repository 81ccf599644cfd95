import type { JournalEntry } from '@kindgi/sdk/types';
import { given, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { bySequence, readPage } from '../http/paging.ts';
import { readRun } from './read.ts';

/** What outlives an erasure. `reason` is the server's own code for why a run ended. */
export interface KeptEntry {
  kind: string;
  nodeId?: string;
  reason?: string;
}

export type NewEntry = KeptEntry & { payload?: unknown };

interface Batch {
  lastSequence: number;
  entries: KeptEntry[];
  /** By the entry's place in the batch. */
  payloads?: Record<number, unknown>;
  timestamp: string;
}

interface NewBatch {
  id: string;
  entries: KeptEntry[];
  length: number;
  payloads?: Batch['payloads'];
  payload_count: number;
  now: Date;
}

const insertBatches = setWrite<NewBatch>(
  (tenantId, batches) => sql`
    with ${given(batches, 'id uuid, entries json, length int, payloads json, payload_count int, now timestamptz')},
    batch as (
      select *, length + coalesce((
        select last_sequence from kernel_journal where tenant_id = ${tenantId} and run_id = given.id
        order by last_sequence desc limit 1), -1) as last_sequence
      from given),
    payloads as (
      insert into kernel_journal_payloads (tenant_id, run_id, last_sequence, payload_count, payloads)
      select ${tenantId}, id, last_sequence, payload_count, payloads from batch where payload_count > 0)
    insert into kernel_journal (tenant_id, run_id, last_sequence, entries, created_at)
    select ${tenantId}, id, last_sequence, entries, now from batch`,
);

/** Adds the entries to the journal of each of these runs, which are new or were locked by an earlier statement. */
export function appendJournal(context: WriteContext, runIds: string[], entries: NewEntry[]): void {
  const payloads: Batch['payloads'] = {};
  for (const [place, { payload }] of entries.entries()) if (payload !== undefined) payloads[place] = payload;
  const batch = {
    entries: entries.map(({ kind, nodeId, reason }) => ({ kind, nodeId, reason })),
    length: entries.length,
    payloads,
    payload_count: Object.keys(payloads).length,
    now: context.now,
  };
  insertBatches(
    context,
    runIds.map((id) => ({ id, ...batch })),
  );
}

const entriesOf = ({ lastSequence, entries, payloads, timestamp }: Batch): JournalEntry[] =>
  entries.map(({ kind, nodeId, reason }, place) => ({
    sequence: lastSequence - entries.length + 1 + place,
    kind,
    nodeId,
    payload: reason ? { reason } : payloads?.[place],
    timestamp,
  }));

export const journalHandlers = {
  async 'runs.journal'(call) {
    const { db, tenantId, query } = call;
    const run = await readRun(call, call.params.runId);
    return readPage<number, JournalEntry>(query, bySequence, async (cursor = -1, count) => {
      const after = Math.max(cursor, query.since ?? -1);
      // Sequences have no gaps, so only the batches that overlap the page have their payloads read.
      const batches = await db.query<Batch>(sql`
        select j.last_sequence as "lastSequence", j.entries, j.created_at as timestamp, (
          select payloads from kernel_journal_payloads p
          where p.tenant_id = j.tenant_id and p.run_id = j.run_id and p.last_sequence = j.last_sequence and ${!run.contentErasedAt})
        from (
          select * from kernel_journal where tenant_id = ${tenantId} and run_id = ${run.id} and last_sequence > ${after}
          order by last_sequence limit ${count}) j
        where j.last_sequence - json_array_length(j.entries) < ${after + count}::bigint order by j.last_sequence`);
      return batches
        .flatMap(entriesOf)
        .filter(({ sequence }) => sequence > after)
        .slice(0, count);
    });
  },
} satisfies Partial<Handlers>;
