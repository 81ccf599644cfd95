import type { JournalEntry } from '@kindgi/sdk/types';
import { json, sql } from '../db/sql.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { bySequence, readPage } from '../http/paging.ts';
import { readRun } from './read.ts';

/** What outlives an erasure. `reason` is the server's own code for why a run ended. */
export interface KeptEntry {
  kind: string;
  nodeId?: string;
  reason?: string;
}

interface Batch {
  lastSequence: number;
  entries: KeptEntry[];
  /** By the entry's place in the batch. */
  payloads?: Record<number, unknown>;
  timestamp: string;
}

/** Adds entries to the journal of a locked run. */
export function appendJournal(
  { db, tenantId, now }: WriteContext,
  runId: string,
  entries: (KeptEntry & { payload?: unknown })[],
): void {
  const payloads = entries.flatMap(({ payload }, place) => (payload === undefined ? [] : [[place, payload]]));
  db.send(sql`
    with run as (
      update kernel_runs set journal_length = journal_length + ${entries.length} where tenant_id = ${tenantId} and id = ${runId}
      returning tenant_id, id, journal_length - 1 as last_sequence),
    payloads as (
      insert into kernel_journal_payloads (tenant_id, run_id, last_sequence, payload_count, payloads)
      select *, ${payloads.length}, ${json(Object.fromEntries(payloads))} from run where ${payloads.length > 0})
    insert into kernel_journal (tenant_id, run_id, last_sequence, entries, created_at)
    select *, ${json(entries.map(({ kind, nodeId }) => ({ kind, nodeId })))}, ${now} from run`);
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
