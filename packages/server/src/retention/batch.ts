// One transaction of a sweep.

import { audit } from '../audit/record.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { USE_INDEX_ORDER } from '../db/planner.ts';
import { raw, sql } from '../db/sql.ts';
import type { Context, WriteContext } from '../http/handler.ts';
import { loggable } from '../log.ts';
import type { DomainSource } from './domain.ts';
import { type Ids, unpack } from './ids.ts';
import { readPlan } from './plan.ts';
import { idOf } from './select.ts';
import { type Choice, type Taken, take } from './take.ts';

export interface Batch extends Taken {
  /** Set when it was rolled back. It is a code, since a database's message may quote a person. */
  error?: string;
}

function record(
  context: WriteContext,
  { source, rule }: Choice,
  { count, auditedIds: ids, oldest, newest, error }: Batch,
): void {
  const records = { count, ids, deletedFrom: oldest, deletedTo: newest };
  audit(
    { ...context, now: context.services.clock.now() },
    {
      kind: 'retention:purge',
      outcome: error ? 'failed' : 'succeeded',
      detail: { domain: source.domain, ...records, ...rule.grace, evidence: error && { error } },
    },
  );
}

function deleteRows({ db, tenantId }: WriteContext, source: DomainSource, ids: Ids): void {
  db.send(
    sql`delete from ${raw(source.table)} where tenant_id = ${tenantId} and ${idOf(source)} = any(${ids})`,
  );
}

async function purge(context: WriteContext, choice: Choice): Promise<Batch | undefined> {
  const { source, rule } = choice;
  const [{ rules }, batch] = await Promise.all([readPlan(context, [source.domain]), take(context, choice)]);
  // Checked with every batch, so that correcting a policy stops a long sweep.
  if (!batch || rules.get(source.domain)?.grace.graceSeconds !== rule.grace.graceSeconds) return undefined;
  const ids = unpack(batch.packedIds);
  if (source.purge) await source.purge(context, ids);
  else deleteRows(context, source, ids);
  record(context, choice, batch);
  return batch;
}

/** Finds the records of a batch that failed. A record that failed alone is the one at fault. */
async function explain(context: WriteContext, choice: Choice, cause: unknown): Promise<Batch | undefined> {
  const batch: Batch | undefined = await take(context, choice);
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
    if (cause instanceof DatabaseUnavailable) throw cause;
    return inTransaction((writing) => explain(writing, choice, cause));
  }
}
