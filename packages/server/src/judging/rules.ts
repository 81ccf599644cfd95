import type { JudgingRule, JudgingRuleGroup } from '@kindgi/sdk/types';
import { isUuid, newId } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { admitClass } from './classes.ts';
import { checkProject } from './project.ts';
import { SUBJECT } from './subject.ts';

const RULE_COLUMNS = sql`
  id as "ruleId", (select project_id from tenants t where t.id = tenant_id) as "projectId", version, name, sample,
  max_open as "maxOpen", judge_class_id as "judgeClassId", enabled, created_at as "createdAt",
  json_strip_nulls(json_build_object(
    'agentIds', agent_ids, 'flowIds', flow_ids, 'versions', versions, 'includeDryRuns', include_dry_runs)) as when`;

const readRule = async ({ db, tenantId }: Context, ruleId: string): Promise<JudgingRule> =>
  (await db.first<JudgingRule>(
    sql`select ${RULE_COLUMNS} from judging_rules where tenant_id = ${tenantId} and id = ${ruleId}`,
  )) ?? fail(new ApiError('judging-rule-not-found', `There is no judging rule ${ruleId}.`, { ruleId }));

export const ruleHandlers = {
  'judgingRules.create': {
    async apply(call) {
      checkProject(call);
      const { name, when: match = {}, sample = 1, maxOpen, judgeClassId, enabled = true } = call.body;
      if (match.agentIds && match.flowIds)
        throw badInput('when', 'must not have both `agentIds` and `flowIds`');
      await admitClass(call, judgeClassId, match.agentIds ?? [undefined]);
      return call.db.one(sql`
        insert into judging_rules (
          tenant_id, id, version, name, agent_ids, flow_ids, versions, include_dry_runs, sample, max_open, judge_class_id,
          enabled, created_at)
        values (
          ${call.tenantId}, ${newId()}, 1, ${name}, ${match.agentIds}, ${match.flowIds}, ${match.versions},
          ${match.includeDryRuns}, ${sample}, ${maxOpen}, ${judgeClassId}, ${enabled}, ${call.now})
        returning ${RULE_COLUMNS}`);
    },
    remember: ({ ruleId }) => ({ ruleId }),
    recall: (call, { ruleId }) => readRule(call, ruleId as string),
  },

  'judgingRules.list'(call) {
    checkProject(call);
    return readPage<string, JudgingRule>(
      call.query,
      { is: isUuid, of: ({ ruleId }) => ruleId },
      (after, count) =>
        call.db.query(sql`
        select ${RULE_COLUMNS} from judging_rules where tenant_id = ${call.tenantId} ${when(after, sql`and id < ${after}`)}
        order by id desc limit ${count}`),
    );
  },

  async 'judgingRules.update'(call) {
    checkProject(call);
    const { sample, maxOpen, enabled } = call.body;
    return call.services.database.transaction(async (db) => {
      const rule = await readRule({ ...call, db }, call.params.ruleId);
      if (enabled) await admitClass({ ...call, db }, rule.judgeClassId, []);
      return db.one<JudgingRule>(sql`
        update judging_rules set version = version + 1, sample = coalesce(${sample}, sample),
          max_open = coalesce(${maxOpen}, max_open), enabled = coalesce(${enabled}, enabled)
        where tenant_id = ${call.tenantId} and id = ${rule.ruleId} returning ${RULE_COLUMNS}`);
    });
  },

  async 'judgingRules.results'(call) {
    checkProject(call);
    const { db, tenantId } = call;
    const { ruleId } = await readRule(call, call.params.ruleId);
    const groups = await db.query<JudgingRuleGroup>(sql`
      select ${SUBJECT} as subject, count(*) filter (where state = 'open') as open,
        count(*) filter (where state = 'judged') as judged, count(*) filter (where state = 'dismissed') as dismissed,
        count(*) filter (where state = 'erased') as erased, count(*) filter (where state is null) as "skippedByCap"
      from (
        select subject_kind, subject_id, subject_version, state from judging_queue
        where tenant_id = ${tenantId} and ${ruleId} = any(rule_ids)
        union all
        select subject_kind, subject_id, subject_version, null from judging_skips
        where tenant_id = ${tenantId} and rule_id = ${ruleId}) matched
      group by subject_kind, subject_id, subject_version order by subject_kind, subject_id, subject_version`);
    return { ruleId, groups };
  },
} satisfies Partial<Handlers>;
