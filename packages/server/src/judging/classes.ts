import type { JudgeClass } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { newId } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, repeatById, type WriteContext } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';

const CLASS_COLUMNS = sql`
  id, tenant_id as "tenantId", name, weight, description, created_at as "createdAt", updated_at as "updatedAt",
  unregistered_at as "unregisteredAt", json_strip_nulls(json_build_object(
    'kind', scope_kind, 'agentId', agent_id,
    'projectId', (select project_id from tenants t where t.id = tenant_id and scope_kind <> 'tenant'))) as scope`;

const classNotFound = (judgeClassId: string): ApiError =>
  new ApiError('judge-class-not-found', `There is no judge class ${judgeClassId}, or it was retired.`, {
    judgeClassId,
  });

const findClass = ({ db, tenantId }: Context, id: string): Promise<JudgeClass | undefined> =>
  db.first(sql`select ${CLASS_COLUMNS} from judge_classes where tenant_id = ${tenantId} and id = ${id}`);

/** Refuses a class that is retired, or is for another agent than these. It is not retired until the write commits. */
export async function admitClass(
  { db, tenantId }: WriteContext,
  judgeClassId: string | undefined,
  agentIds: (string | undefined)[],
): Promise<void> {
  if (!judgeClassId) return;
  const found = await db.first<{ agentId?: string }>(sql`
    select agent_id as "agentId" from judge_classes
    where tenant_id = ${tenantId} and id = ${judgeClassId} and unregistered_at is null for share`);
  if (!found || (found.agentId && agentIds.some((id) => id !== found.agentId))) {
    const why = found ? `judges the runs of the agent ${found.agentId} only` : 'is unknown or retired';
    throw new ApiError('judge-class-not-applicable', `Judge class ${judgeClassId} ${why}.`, { judgeClassId });
  }
}

export const classHandlers = {
  'judgeClasses.create': {
    ...repeatById(async (context, id) => (await findClass(context, id)) ?? fail(recordGone())),
    async apply({ db, tenantId, now, caller, body: { scope, name, weight, description } }) {
      checkScope(caller, scope);
      if ((scope.kind === 'agent') !== (scope.agentId !== undefined))
        throw badInput('scope.agentId', 'must be given with the kind `agent`, and with no other');
      const created = await db.first<JudgeClass>(sql`
        insert into judge_classes (tenant_id, id, scope_kind, agent_id, name, weight, description, created_at, updated_at)
        values (${tenantId}, ${newId()}, ${scope.kind}, ${scope.agentId}, ${name}, ${weight}, ${description}, ${now}, ${now})
        on conflict do nothing returning ${CLASS_COLUMNS}`);
      return (
        created ?? fail(new ApiError('judge-class-name-taken', 'This scope has a judge class of that name.'))
      );
    },
  },

  'judgeClasses.list': ({ db, tenantId, query }) =>
    readPage<string, JudgeClass>(query, byId, (after, count) =>
      db.query(sql`
        select ${CLASS_COLUMNS} from judge_classes
        where tenant_id = ${tenantId} and unregistered_at is null ${when(after, sql`and id < ${after}`)}
        order by id desc limit ${count}`),
    ),

  'judgeClasses.get': async (call) =>
    (await findClass(call, call.params.judgeClassId)) ?? fail(classNotFound(call.params.judgeClassId)),

  'judgeClasses.update': async ({ db, tenantId, now, params: { judgeClassId }, body }) =>
    (await db.first<JudgeClass>(sql`
      update judge_classes
      set weight = coalesce(${body.weight}, weight), description = coalesce(${body.description}, description), updated_at = ${now}
      where tenant_id = ${tenantId} and id = ${judgeClassId} and unregistered_at is null returning ${CLASS_COLUMNS}`)) ??
    fail(classNotFound(judgeClassId)),

  'judgeClasses.unregister': {
    ...repeatAsIs,
    async apply({ db, tenantId, now, params: { judgeClassId } }) {
      const retired = await db.first<{ id: string }>(sql`
        update judge_classes set unregistered_at = ${now}, updated_at = ${now}
        where tenant_id = ${tenantId} and id = ${judgeClassId} and unregistered_at is null returning id`);
      if (!retired) throw classNotFound(judgeClassId);
      // Nobody could close the items that these rules would go on adding.
      db.send(sql`
        update judging_rules set enabled = false, version = version + 1
        where tenant_id = ${tenantId} and judge_class_id = ${judgeClassId} and enabled`);
      return { judgeClassId: retired.id, unregistered: true };
    },
  },
} satisfies Partial<Handlers>;
