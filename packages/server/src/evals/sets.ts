import type { EvalCase, EvalCaseItem, EvalCaseReason, TestSet } from '@kindgi/sdk/types';
import { isUuid } from '../db/ids.ts';
import { empty, type Sql, sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, type WriteContext } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';

interface SetName {
  suiteId: string;
  /** The newest unless given. */
  version?: string;
}

export const SET_COLUMNS = sql`
  suite_id as "suiteId", version, 'judged' as kind, case_count as "caseCount", truncated, created_at as "createdAt"`;

export const byCaseId = { is: isUuid, of: ({ caseId }: { caseId: string }): string => caseId };

const setNotFound = ({ suiteId, version }: SetName): ApiError =>
  new ApiError(
    'eval-suite-not-found',
    `Test set ${suiteId} has no registered version${version ? ` ${version}` : ''}.`,
    {
      suiteId,
      version,
    },
  );

export async function findSetId(
  { db, tenantId }: Context,
  name: SetName,
  lock: Sql = empty,
): Promise<string> {
  const set = await db.first<{ id: string }>(sql`
    select id from eval_sets where tenant_id = ${tenantId} and suite_id = ${name.suiteId} and unregistered_at is null
      ${when(name.version, sql`and version = ${name.version}`)}
    order by id desc limit 1 ${lock}`);
  return set?.id ?? fail(setNotFound(name));
}

/** Whatever writes under a test set calls this first, so that a sweep leaves no row of it behind. */
export const lockSetId = (context: WriteContext, name: SetName): Promise<string> =>
  findSetId(context, name, sql`for share`);

type CaseRow = Omit<EvalCase, 'items'> & {
  items?: Omit<EvalCaseItem, 'reasons'>[];
  reasons?: Record<string, EvalCaseReason[]>;
};

export async function readCases(
  { db, tenantId }: Context,
  setId: string,
  after: string | undefined,
  count: number,
): Promise<EvalCase[]> {
  const rows = await db.query<CaseRow>(sql`
    select run_id as "caseId", subject, input, output, items, (
      select json_object_agg(item_key, reasons) from (
        select item_key, json_agg(json_build_object('verdict', verdict, 'reason', reason) order by judgment_id) as reasons
        from eval_case_reasons r where r.tenant_id = c.tenant_id and r.set_id = c.set_id and r.run_id = c.run_id
        group by item_key) by_item) as reasons
    from eval_cases c where tenant_id = ${tenantId} and set_id = ${setId} ${when(after, sql`and run_id > ${after}`)}
    order by run_id limit ${count}`);
  return rows.map(({ items, reasons = {}, ...rest }) => {
    if (!items) return { ...rest, input: null, output: null, items: [], erased: true };
    const byKey = new Map(Object.entries(reasons));
    return { ...rest, items: items.map((item) => ({ ...item, reasons: byKey.get(item.key) ?? [] })) };
  });
}

export const setHandlers = {
  async 'evalSuites.versions'({ db, tenantId, params, query }) {
    const page = await readPage<string, TestSet & { id: string }>(query, byId, (after, count) =>
      db.query(sql`
        select id, ${SET_COLUMNS} from eval_sets
        where tenant_id = ${tenantId} and suite_id = ${params.suiteId} and unregistered_at is null ${when(after, sql`and id < ${after}`)}
        order by id desc limit ${count}`),
    );
    return { ...page, data: page.data.map(({ id: _, ...set }) => set) };
  },

  async 'evalSuites.cases'(call) {
    const setId = await findSetId(call, call.params);
    return readPage<string, EvalCase>(call.query, byCaseId, (after, count) =>
      readCases(call, setId, after, count),
    );
  },

  'evalSuites.unregister': {
    ...repeatAsIs,
    async apply(call) {
      const id = await findSetId(call, call.params, sql`for update`);
      call.db.send(
        sql`update eval_sets set unregistered_at = ${call.now} where tenant_id = ${call.tenantId} and id = ${id}`,
      );
      return { ...call.params, unregistered: true };
    },
  },

  'evalSuites.reinstate': {
    ...repeatAsIs,
    async apply({ db, tenantId, params }) {
      const named = sql`tenant_id = ${tenantId} and suite_id = ${params.suiteId} and version = ${params.version}`;
      const before = await db.first<{ wasTombstoned: boolean }>(
        sql`select unregistered_at is not null as "wasTombstoned" from eval_sets where ${named} for update`,
      );
      if (!before) throw setNotFound(params);
      db.send(sql`update eval_sets set unregistered_at = null where ${named}`);
      return { ...params, ...before };
    },
  },
} satisfies Partial<Handlers>;
