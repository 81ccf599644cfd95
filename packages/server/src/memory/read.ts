import type { Fact, FactRetention, FactScope, MemoryLogEntry } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { limitOf } from '../db/limit.ts';
import { json, raw, type Sql, sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import type { Call, Context, Handlers } from '../http/handler.ts';
import { checkStorable } from '../http/json-body.ts';
import { byId, readPage } from '../http/paging.ts';
import { validateSchema } from '../http/validation.ts';
import { notBeingErased, recordsTiedTo } from '../ties/fence.ts';
import { type Name, namesIn } from '../ties/names.ts';

export type FactRow = Fact & FactRetention;

/** Of `memory_facts f` and one of its revisions, `r`. */
export const FACT_COLUMNS = sql`
  f.id, f.type, r.version, f.scope, r.content, r.content_hash as "contentHash", octet_length(r.content::text) as size,
  r.subjects, r.keep_until as "keepUntil", r.keep_days as "keepDays", nullif(f.legal_hold, false) as "legalHold",
  f.expires_at as "expiresAt", nullif(r.id, f.id) as "revisionId", r.supersedes, r.trust, r.verified_by as "verifiedBy",
  r.verified_at as "verifiedAt", r.attributed_to as "attributedTo", f.generated_by as "generatedBy",
  to_json(f.derived_from) as "derivedFrom", case when f.in_review then 'pending' end as review,
  r.valid_from as "validFrom", r.valid_until as "validUntil", r.observed_at as "observedAt",
  r.invalidated_at as "invalidatedAt", r.invalidated_by as "invalidatedBy", r.invalidation_reason as "invalidationReason",
  f.created_at as "createdAt", case when r.version > 1 then r.created_at end as "updatedAt"`;

export function toFact({ keepUntil, keepDays, legalHold, ...fact }: FactRow): Fact {
  return keepUntil || keepDays || legalHold
    ? { ...fact, retention: { keepUntil, keepDays, legalHold } }
    : fact;
}

export const factNotFound = (factId: string): ApiError =>
  new ApiError('fact-not-found', `There is no fact ${factId}.`, { factId });

export const isLive = ({ now }: Context): Sql =>
  sql`f.deleted_at is null and f.purged_at is null and not f.in_review and (f.expires_at is null or f.expires_at > ${now})`;

/** Every read of facts goes through this. */
export const isReadable = (context: Context): Sql =>
  sql`${isLive(context)} and ${notBeingErased(context.tenantId, 'f.id')}`;

async function findRevisions({ db, tenantId }: Context, factId: string, condition: Sql): Promise<Fact[]> {
  const rows = await db.query<FactRow>(sql`
    select ${FACT_COLUMNS} from memory_facts f join memory_fact_revisions r on r.tenant_id = f.tenant_id and r.fact_id = f.id
    where f.tenant_id = ${tenantId} and f.id = ${factId} and ${condition} order by r.version desc`);
  return rows.map(toFact);
}

/** A fact that meets `condition`, in the given revision or its latest. */
export async function findFact(
  context: Context,
  factId: string,
  condition: Sql,
  version?: number,
): Promise<Fact | undefined> {
  return (
    await findRevisions(context, factId, sql`${condition} and r.version = coalesce(${version}, f.version)`)
  )[0];
}

export interface FactFilter {
  /** True of a readable fact, `f`, that fits. */
  where: Sql;
  /** Every fact that fits is tied to this name. */
  name?: Name;
}

export function factFilter(
  call: Call<'memory.listFacts' | 'memory.retrieve'>,
  { type, scope }: { type?: string; scope?: FactScope },
): FactFilter {
  checkScope(call.caller, scope);
  const { tenantId: _tenant, projectId: _project, ...wanted } = scope ?? {};
  const [name] = namesIn({ participantId: scope?.participantId, conversationId: scope?.threadId });
  return {
    name,
    where: sql`${isReadable(call)} ${when(type, sql`and f.type = ${type}`)} ${when(scope, sql`and f.scope @> ${json(wanted)}`)}`,
  };
}

/** Joins `r`, the latest revision of `f`. */
export const LATEST_REVISION = sql`
  cross join lateral (
    select * from memory_fact_revisions where tenant_id = f.tenant_id and fact_id = f.id and version = f.version offset 0) r`;

export async function newestFacts(
  { db, tenantId }: Context,
  { name, where }: FactFilter,
  count: number,
  after?: string,
): Promise<Fact[]> {
  const facts = name ? recordsTiedTo(tenantId, name, 'fact', 'memory_facts', 'f') : sql`memory_facts f`;
  const id = raw(name ? 't.anchor_id' : 'f.id');
  const rows = await db.query<FactRow>(sql`
    select ${FACT_COLUMNS} from ${facts} ${LATEST_REVISION}
    where f.tenant_id = ${tenantId} and ${where} ${when(after, sql`and ${id} < ${after}`)}
    order by ${id} desc ${limitOf(count)}`);
  return rows.map(toFact);
}

function parseScope(text: string): FactScope {
  let scope: unknown;
  try {
    scope = JSON.parse(text);
  } catch {
    throw badInput('scope', 'must be a JSON object');
  }
  checkStorable(scope, ['scope']);
  validateSchema('FactScope', scope, ['scope']);
  return scope as FactScope;
}

const readFact = async (context: Context, factId: string, version?: number): Promise<Fact> =>
  (await findFact(context, factId, isReadable(context), version)) ?? fail(factNotFound(factId));

export const readHandlers = {
  'memory.getFact': (call) => readFact(call, call.params.factId, call.query.version),

  async 'memory.listFactRevisions'(call) {
    const data = await findRevisions(call, call.params.factId, isReadable(call));
    return data.length > 0 ? { data } : fail(factNotFound(call.params.factId));
  },

  'memory.listFacts'(call) {
    const { type, scope } = call.query;
    const filter = factFilter(call, { type, scope: scope === undefined ? undefined : parseScope(scope) });
    return readPage<string, Fact>(call.query, byId, (after, count) =>
      newestFacts(call, filter, count, after),
    );
  },

  async 'memory.listFactLog'(call) {
    const { id } = await readFact(call, call.params.factId);
    return readPage<string, MemoryLogEntry>(call.query, byId, (after, count) =>
      call.db.query(sql`
        select id, action, version, actor, created_at as "createdAt" from memory_log_entries
        where tenant_id = ${call.tenantId} and fact_id = ${id} ${when(after, sql`and id > ${after}`)} order by id limit ${count}`),
    );
  },
} satisfies Partial<Handlers>;
