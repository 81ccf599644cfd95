import type { Judgment } from '@kindgi/sdk/types';
import { newId } from '../db/ids.ts';
import { json, sql, when } from '../db/sql.ts';
import { ApiError, fail, recordGone } from '../http/errors.ts';
import { type Context, type Handlers, repeatById, type WriteContext } from '../http/handler.ts';
import { type LockedRun, lockRun } from '../runs/lock.ts';
import { runErased } from '../runs/read.ts';
import { passFence } from '../ties/fence.ts';
import { namesIn } from '../ties/names.ts';
import { admitClass } from './classes.ts';
import { JUDGMENT_COLUMNS } from './judgments.ts';
import { valueAt } from './pointer.ts';
import { closeIfJudged } from './queue.ts';

/** What the pointer selects in the output of a run that can be judged. */
async function itemValueOf(
  { db, tenantId }: WriteContext,
  run: LockedRun,
  pointer?: string,
): Promise<unknown> {
  const contents = await db.first<{ output?: unknown }>(sql`
    select ${when(pointer, sql`output`)} from kernel_run_contents
    where tenant_id = ${tenantId} and run_id = ${run.id} and output is not null`);
  if (run.status !== 'completed' || !contents) {
    throw new ApiError('run-not-finished', `Run ${run.id} has not completed with an output.`, {
      runId: run.id,
    });
  }
  if (pointer === undefined) return undefined;
  const value = valueAt(contents.output, pointer);
  if (value === undefined)
    throw new ApiError('item-not-found', "`item.pointer` selects nothing in the run's output.");
  return value;
}

async function recallJudgment({ db, tenantId }: Context, id: string): Promise<Judgment> {
  const { erased, ...judgment } =
    (await db.first<Judgment & { erased: boolean }>(sql`
      select ${JUDGMENT_COLUMNS}, input is null as erased from judgments j join judged_runs using (tenant_id, run_id)
      where tenant_id = ${tenantId} and id = ${id} and unregistered_at is null
        and (participant_id is not null or not by_participant)`)) ?? fail(recordGone());
  return erased ? fail(runErased(judgment.runId)) : judgment;
}

export const judgeHandlers = {
  'judgments.create': {
    ...repeatById(recallJudgment),
    async apply(call) {
      const { db, tenantId, actor, now, body } = call;
      const { item, verdict, reason, judgeClassId, participantId } = body;
      // For update, so that a run's judgments are written one at a time and each sees those before it.
      const run = await lockRun(call, body.runId, 'update');
      passFence(call, namesIn({ participantId }), 'judgment is recorded');
      await admitClass(call, judgeClassId, [run.agent?.id]);
      const value = await itemValueOf(call, run, item.pointer);

      // The idle update locks a copy that is there already, so that a sweep does not take it from under this judgment.
      db.send(sql`
        insert into judged_runs (tenant_id, run_id, input, output, captured_at)
        select tenant_id, run_id, input, output, ${now} from kernel_run_contents where tenant_id = ${tenantId} and run_id = ${run.id}
        on conflict (tenant_id, run_id) do update set captured_at = excluded.captured_at where false`);
      db.send(sql`
        update judgments set unregistered_at = ${now}
        where tenant_id = ${tenantId} and run_id = ${run.id} and item_key = ${item.key} and unregistered_at is null
          and asserted_by = ${actor} and judge_class_id is not distinct from ${judgeClassId}
          and ${participantId ? sql`participant_id = ${participantId}` : sql`not by_participant`}`);
      const judgment = await db.one<Judgment>(sql`
        insert into judgments as j (
          tenant_id, id, run_id, subject_kind, subject_id, subject_version, item_key, item_rank, item_pointer, item_value,
          verdict, reason, judge_class_id, asserted_by, by_participant, participant_id, created_at)
        values (
          ${tenantId}, ${newId()}, ${run.id}, ${run.agent?.id ? 'agent' : 'flow'}, ${run.agent?.id ?? run.flowId},
          ${run.agent?.version ?? run.flowVersion}, ${item.key}, ${item.rank}, ${item.pointer}, ${json(value)},
          ${verdict}, ${reason}, ${judgeClassId}, ${actor}, ${participantId !== undefined}, ${participantId}, ${now})
        returning ${JUDGMENT_COLUMNS}`);
      closeIfJudged(call, run.id);
      return judgment;
    },
  },
} satisfies Partial<Handlers>;
