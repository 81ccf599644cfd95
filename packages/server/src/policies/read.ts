import type { Policy } from '@kindgi/sdk/types';
import { type Sql, sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';

const COLUMNS = sql`
  policy_id as id, tenant_id as "tenantId", version, kind, description, spec, unregistered_at as "unregisteredAt"`;

/** Compares as numbers, so that 1.10.0 follows 1.9.0. */
export const asNumbers = (version: Sql): Sql => sql`string_to_array(${version}, '.')::numeric[]`;

export const HIGHEST_FIRST = sql`${asNumbers(sql`version`)} desc, version desc`;
const ACTIVE_FIRST = sql`unregistered_at is not null, ${HIGHEST_FIRST}`;

export const policyNotFound = (policyId: string, version?: string): ApiError =>
  new ApiError(
    'policy-not-found',
    `There is no policy "${policyId}"${version ? ` at version ${version}` : ''}.`,
    {
      policyId,
      version,
    },
  );

/** The version that applies, or else the highest retired one. */
const readLatest = async ({ db, tenantId }: Context, policyId: string): Promise<Policy> =>
  (await db.first(sql`
    select ${COLUMNS} from policies where tenant_id = ${tenantId} and policy_id = ${policyId}
    order by ${ACTIVE_FIRST} limit 1`)) ?? fail(policyNotFound(policyId));

const isPolicyId = (key: unknown): key is string => typeof key === 'string' && !key.includes('\0');
const isVersion = (key: unknown): key is string =>
  typeof key === 'string' && /^\d{1,62}(\.\d{1,62}){2}$/.test(key);

export const readHandlers = {
  async 'policies.get'(call) {
    const { policyId } = call.params;
    const policy = await readLatest(call, policyId);
    if (policy.unregisteredAt)
      throw new ApiError('policy-gone', `Every version of policy "${policyId}" is unregistered.`, {
        policyId,
      });
    return policy;
  },

  'policies.list': ({ db, tenantId, query }) =>
    readPage<string, Policy>(query, { is: isPolicyId, of: ({ id }) => id }, (after, count) =>
      db.query(sql`
        select * from (
          select distinct on (policy_id) ${COLUMNS} from policies
          where tenant_id = ${tenantId} ${when(after, sql`and policy_id > ${after}`)}
            ${when(query.name, sql`and starts_with(policy_id, ${query.name})`)}
            ${when(!query.includeRetired, sql`and unregistered_at is null`)}
          order by policy_id, ${ACTIVE_FIRST}) latest
        ${when(query.kind, sql`where kind = ${query.kind}`)} order by id limit ${count}`),
    ),

  async 'policies.versions.list'(call) {
    const { db, tenantId, query } = call;
    const { id } = await readLatest(call, call.params.policyId);
    return readPage<string, Policy>(query, { is: isVersion, of: ({ version }) => version }, (after, count) =>
      db.query(sql`
        select ${COLUMNS} from policies where tenant_id = ${tenantId} and policy_id = ${id}
          ${when(!query.includeTombstoned, sql`and unregistered_at is null`)}
          ${when(after, sql`and (${asNumbers(sql`version`)}, version) < (${asNumbers(sql`${after}`)}, ${after})`)}
        order by ${HIGHEST_FIRST} limit ${count}`),
    );
  },

  'policies.versions.get': async ({ db, tenantId, params: { policyId, version } }) =>
    (await db.first<Policy>(sql`
      select ${COLUMNS} from policies where tenant_id = ${tenantId} and policy_id = ${policyId} and version = ${version}`)) ??
    fail(policyNotFound(policyId, version)),
} satisfies Partial<Handlers>;
