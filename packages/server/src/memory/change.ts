import type { Fact } from '@kindgi/sdk/types';
import { newId } from '../db/ids.ts';
import { type Sql, sql } from '../db/sql.ts';
import { ApiError, fail, recordGone } from '../http/errors.ts';
import { type Context, type Handlers, repeatById, type WriteContext } from '../http/handler.ts';
import { admitVectors } from '../search/vectors.ts';
import { erasureInProgress, namesTiedTo, notBeingErased, passFence, tie } from '../ties/fence.ts';
import { type Name, nameOf, namesIn } from '../ties/names.ts';
import { factNotFound, findFact, isLive } from './read.ts';
import {
  asksForHold,
  authorOf,
  expiryOf,
  insertRevision,
  logChange,
  type NewRevision,
  repeatRevision,
  writtenFact,
} from './revision.ts';

async function lockFact(context: WriteContext, factId: string, condition: Sql): Promise<Fact> {
  context.db.send(
    sql`select from memory_facts where tenant_id = ${context.tenantId} and id = ${factId} for update`,
  );
  return (await findFact(context, factId, condition)) ?? fail(factNotFound(factId));
}

const findUnerased = (context: Context, factId: string): Promise<Fact | undefined> =>
  findFact(context, factId, notBeingErased(context.tenantId, 'f.id'));

/** Refuses if an erasure reaches the locked fact, by a name of any revision or by one of `added`. */
async function passFenceOfFact(
  context: WriteContext,
  factId: string,
  added: Name[],
  what: string,
): Promise<void> {
  passFence(context, [nameOf('fact', factId), ...(await namesTiedTo(context, factId)), ...added], what);
  // A replay lets new facts through the fence, but is erasing the old ones.
  if (!(await findUnerased(context, factId))) throw erasureInProgress(what);
}

/** Ends the fact's latest revision, if it may change, and returns that revision as it was. */
async function endRevision(
  context: WriteContext,
  { factId, expectVersion, added = [] }: { factId: string; expectVersion?: number; added?: Name[] },
  reason: 'superseded' | 'deleted',
): Promise<Fact> {
  const { db, tenantId, actor, now } = context;
  const fact = await lockFact(context, factId, isLive(context));
  await passFenceOfFact(context, factId, added, 'change to a fact is made');
  if (fact.retention?.legalHold)
    throw new ApiError('legal-hold', `Fact ${factId} is under legal hold.`, { factId });
  if (expectVersion !== undefined && expectVersion !== fact.version) {
    throw new ApiError(
      'fact-changed',
      `Fact ${factId} is at version ${fact.version}, not ${expectVersion}.`,
      { factId, currentVersion: fact.version },
    );
  }
  db.send(sql`
    update memory_fact_revisions set invalidated_at = ${now}, invalidated_by = ${actor}, invalidation_reason = ${reason}
    where tenant_id = ${tenantId} and fact_id = ${factId} and version = ${fact.version}`);
  return fact;
}

function addRevision(
  context: WriteContext,
  old: Fact,
  changes: Partial<NewRevision>,
  action: 'supersede' | 'verify',
): void {
  const revision = {
    ...old,
    ...changes,
    factId: old.id,
    id: newId(),
    version: old.version + 1,
    supersedes: old.revisionId ?? old.id,
  } as NewRevision;
  insertRevision(context, revision);
  context.db.send(sql`
    update memory_facts set version = ${revision.version}, expires_at = ${expiryOf(revision.retention, old.createdAt)},
      legal_hold = ${revision.retention?.legalHold === true}
    where tenant_id = ${context.tenantId} and id = ${old.id}`);
  logChange(context, old.id, revision.version, action);
}

// A fact under review is shown through its approval alone.
const repeatFact = repeatById(async (context, id) => {
  const fact = await findUnerased(context, id);
  return fact && !fact.review ? fact : fail(recordGone());
});

export const changeHandlers = {
  'memory.supersedeFact': {
    ...repeatRevision,
    async apply(call) {
      const { body, params } = call;
      const { factId } = params;
      const legalHold = asksForHold(call, body.retention);
      await admitVectors(call, { embedding: body.embedding });
      const added = namesIn(body);
      const old = await endRevision(call, { factId, expectVersion: body.expectVersion, added }, 'superseded');
      addRevision(
        call,
        old,
        { contentHash: undefined, ...body, trust: 'asserted', attributedTo: authorOf(call) },
        'supersede',
      );
      tie(call, added, 'fact', factId);
      if (legalHold) logChange(call, old.id, old.version + 1, 'hold');
      return writtenFact(call, factId);
    },
  },

  'memory.verifyFact': {
    ...repeatRevision,
    async apply(call) {
      const { db, tenantId } = call;
      const { factId } = call.params;
      const old = await endRevision(call, { factId, ...call.body }, 'superseded');
      addRevision(call, old, { trust: 'verified' }, 'verify');
      db.send(sql`
        update memory_fact_revisions r set embedding = (
          select embedding from memory_fact_revisions where tenant_id = r.tenant_id and fact_id = r.fact_id and version = r.version - 1)
        where tenant_id = ${tenantId} and fact_id = ${factId} and version = ${old.version + 1}`);
      return writtenFact(call, factId);
    },
  },

  'memory.deleteFact': {
    ...repeatFact,
    async apply(call) {
      const { db, tenantId, now } = call;
      const { factId } = call.params;
      const old = await endRevision(call, { factId, ...call.query }, 'deleted');
      db.send(
        sql`update memory_facts set deleted_at = ${now} where tenant_id = ${tenantId} and id = ${factId}`,
      );
      logChange(call, factId, old.version, 'delete');
      return writtenFact(call, factId);
    },
  },

  'memory.setFactHold': {
    ...repeatFact,
    async apply(call) {
      const { db, tenantId, now, services } = call;
      const { legalHold } = call.body;
      const { id, version, createdAt, retention } = await lockFact(call, call.params.factId, sql`true`);
      if (legalHold) await passFenceOfFact(call, id, [], 'hold is set');
      if (legalHold !== (retention?.legalHold === true)) {
        db.send(
          sql`update memory_facts set legal_hold = ${legalHold} where tenant_id = ${tenantId} and id = ${id}`,
        );
        logChange(call, id, version, legalHold ? 'hold' : 'release');
      }
      const fact = await findUnerased(call, id);
      if (fact) return fact;
      // A replay was waiting for this hold to end. The answer shows nothing of what it is about to clear.
      db.send(sql`
        update erasures set due_at = ${now}
        where tenant_id = ${tenantId} and selector_name is not null and last_error = 'not-yet:legal-hold'`);
      db.afterCommit(services.erasures.wake);
      return { id, type: '', version, scope: { tenantId }, createdAt, invalidationReason: 'erased' };
    },
  },
} satisfies Partial<Handlers>;
