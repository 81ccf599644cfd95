import type { RunRecord } from '@kindgi/sdk/types';
import { appendMessages } from '../conversations/messages.ts';
import { newId } from '../db/ids.ts';
import { given, setWrite } from '../db/sets.ts';
import { raw, sql } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { recordModelCalls } from '../monitoring/costs.ts';
import { recordDeliveries } from '../monitoring/deliveries.ts';
import { recordViolations } from '../monitoring/guardrails.ts';
import { recordObservations } from '../monitoring/observations.ts';
import { admitVectors } from '../search/vectors.ts';
import { appendJournal, type NewEntry } from './journal.ts';
import { type LockedRun, lockRunningRun, setStatus } from './lock.ts';
import { recallRun } from './read.ts';

/** A record with its place in the request, such as `records[2]`, for errors to name. */
export type Placed<Type extends RunRecord['type']> = Extract<RunRecord, { type: Type }> & { field: string };

export type RecordWriter<Type extends RunRecord['type']> = (
  context: WriteContext,
  run: LockedRun,
  records: Placed<Type>[],
) => Promise<void> | void;

/** Writes records that are each one document, kept in the column of that name. */
function documentWriter<Column extends string>(table: string, column: Column) {
  const insert = setWrite<{ run: string; id: string; document: unknown; now: Date }>(
    (tenantId, rows) => sql`
      with ${given(rows, 'run uuid, id uuid, document json, now timestamptz')}
      insert into ${raw(table)} (tenant_id, run_id, id, ${raw(column)}, created_at)
      select ${tenantId}, run, id, coalesce(document, 'null'), now from given`,
  );
  return (context: WriteContext, run: LockedRun, records: Record<Column, unknown>[]): void =>
    insert(
      context,
      records.map((record) => ({ run: run.id, id: newId(), document: record[column], now: context.now })),
    );
}

const writers: { [Type in Exclude<RunRecord['type'], 'journal'>]: RecordWriter<Type> } = {
  async message(context, run, messages) {
    for (const { field, content } of messages) {
      if (!run.conversationId) throw badInput(field, 'is a message, and this run has no conversation');
      if (typeof content !== 'string' && (typeof content !== 'object' || content === null)) {
        throw badInput(`${field}.content`, 'must be text or an object');
      }
    }
    await admitVectors(
      context,
      Object.fromEntries(messages.map(({ field, embedding }) => [`${field}.embedding`, embedding])),
    );
    appendMessages(context, run.conversationId as string, run.id, messages);
  },
  snapshot: documentWriter('agent_run_snapshots', 'state'),
  provenance: documentWriter('provenance_records', 'dag'),
  observation: recordObservations,
  'model-call': recordModelCalls,
  delivery: recordDeliveries,
  'guardrail-violation': recordViolations,
};

/** The journal's entries among the records. They are stored apart, in one row with those that the server adds. */
export function journalOf(records: RunRecord[]): NewEntry[] {
  const forged = records.findIndex(
    (record) => record.type === 'journal' && /^(run|wait)\./.test(record.kind),
  );
  if (forged >= 0)
    throw badInput(
      `records[${forged}].kind`,
      'must not start with `run.` or `wait.`: the server writes those',
    );
  return records.filter((record) => record.type === 'journal');
}

/** Stores the other records under a locked run, a statement per type. */
export async function storeRecords(
  context: WriteContext,
  run: LockedRun,
  records: RunRecord[],
): Promise<void> {
  const placed = records.flatMap((record, index) =>
    record.type === 'journal' ? [] : { field: `records[${index}]`, ...record },
  );
  for (const [type, write] of Object.entries(writers)) {
    const ofType = placed.filter((record) => record.type === type);
    if (ofType.length > 0) await write(context, run, ofType as never);
  }
}

export const recordHandlers = {
  'runs.record': {
    shares: true,
    async apply(call) {
      const run = await lockRunningRun(call, call.params.runId);
      const entries = journalOf(call.body.records);
      await storeRecords(call, run, call.body.records);
      if (entries.length > 0) appendJournal(call, [run.id], entries);
      setStatus(call, run.id, 'running');
      return { recorded: call.body.records.length };
    },
    remember: () => ({}),
    async recall(call) {
      await recallRun(call, call.params.runId);
      return { recorded: call.body.records.length };
    },
  },
} satisfies Partial<Handlers>;
