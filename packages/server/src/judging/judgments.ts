import type { Judgment, JudgmentDetail } from '@kindgi/sdk/types';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import { type Handlers, repeatAsIs } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import { SUBJECT } from './subject.ts';

/** Of `judgments j`. */
export const JUDGMENT_COLUMNS = sql`
  j.id, j.tenant_id as "tenantId", (select project_id from tenants t where t.id = j.tenant_id) as "projectId",
  j.run_id as "runId", ${SUBJECT} as subject, verdict, reason, judge_class_id as "judgeClassId",
  json_strip_nulls(json_build_object('key', item_key, 'pointer', item_pointer, 'rank', item_rank)) as item,
  json_build_object('kind', split_part(asserted_by, ':', 1), 'id', substr(asserted_by, strpos(asserted_by, ':') + 1)) as "assertedBy",
  participant_id as "participantId", j.created_at as "createdAt"`;

const judgmentNotFound = (judgmentId: string): ApiError =>
  new ApiError('judgment-not-found', `There is no judgment ${judgmentId}.`, { judgmentId });

export const judgmentHandlers = {
  'judgments.list'({ db, tenantId, query }) {
    const { runId, agentId, agentVersion, flowId, verdict, judgeClassId, participantId } = query;
    return readPage<string, Judgment>(query, byId, (after, count) =>
      db.query(sql`
        select ${JUDGMENT_COLUMNS} from judgments j
        where tenant_id = ${tenantId} and unregistered_at is null ${when(after, sql`and id < ${after}`)}
          ${when(runId, sql`and run_id = ${runId}`)} ${when(verdict, sql`and verdict = ${verdict}`)}
          ${when(agentId, sql`and subject_kind = 'agent' and subject_id = ${agentId}`)}
          ${when(agentVersion, sql`and subject_kind = 'agent' and subject_version = ${agentVersion}`)}
          ${when(flowId, sql`and subject_kind = 'flow' and subject_id = ${flowId}`)}
          ${when(judgeClassId, sql`and judge_class_id = ${judgeClassId}`)}
          ${when(participantId, sql`and participant_id = ${participantId}`)}
        order by id desc limit ${count}`),
    );
  },

  async 'judgments.get'({ db, tenantId, params: { judgmentId } }): Promise<JudgmentDetail> {
    const {
      input = null,
      output = null,
      capturedAt,
      ...judgment
    } = (await db.first<Judgment & { input?: unknown; output?: unknown; capturedAt: string }>(sql`
        select ${JUDGMENT_COLUMNS}, item_value as "itemValue", input, output, captured_at as "capturedAt"
        from judgments j join judged_runs using (tenant_id, run_id)
        where tenant_id = ${tenantId} and id = ${judgmentId} and unregistered_at is null`)) ??
    fail(judgmentNotFound(judgmentId));
    return {
      ...judgment,
      run: { runId: judgment.runId, subject: judgment.subject, input, output, capturedAt },
    };
  },

  'judgments.unregister': {
    ...repeatAsIs,
    async apply({ db, tenantId, now, params: { judgmentId } }) {
      const removed = await db.first<{ id: string }>(sql`
        update judgments set unregistered_at = ${now}
        where tenant_id = ${tenantId} and id = ${judgmentId} and unregistered_at is null returning id`);
      return removed ? { judgmentId: removed.id, unregistered: true } : fail(judgmentNotFound(judgmentId));
    },
  },
} satisfies Partial<Handlers>;
