import type { FactAuthor } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { conversationNotFound } from '../conversations/read.ts';
import { isUuid, newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { lockRun } from '../runs/lock.ts';
import { admitVectors } from '../search/vectors.ts';
import { passFence, tie } from '../ties/fence.ts';
import { namesIn } from '../ties/names.ts';
import { factNotFound, isReadable } from './read.ts';
import {
  asksForHold,
  authorOf,
  expiryOf,
  insertRevision,
  logChange,
  repeatRevision,
  writtenFact,
} from './revision.ts';

/** Keeps the facts from being erased or sent to review until what is being written from them can be seen. */
export async function lockReadableFacts(context: WriteContext, factIds: string[]): Promise<void> {
  if (factIds.length === 0) return;
  const found = await context.db.query<{ id: string }>(sql`
    select f.id from memory_facts f where f.tenant_id = ${context.tenantId} and f.id = any(${factIds}) and ${isReadable(context)}
    order by f.id for share`);
  const missing = factIds.find((id) => !found.some((fact) => fact.id === id));
  if (missing) throw factNotFound(missing);
}

/** Whose conversation a thread is. A thread id that this server never made belongs to nobody. */
async function participantOfThread(
  { db, tenantId }: WriteContext,
  threadId: string | undefined,
): Promise<string | undefined> {
  if (!isUuid(threadId)) return undefined;
  const conversation = await db.first<{ participantId?: string; erasedAt?: string }>(sql`
    select participant_id as "participantId", erased_at as "erasedAt" from agent_conversations
    where tenant_id = ${tenantId} and id = ${threadId} for share`);
  if (conversation?.erasedAt) throw conversationNotFound(threadId);
  return conversation?.participantId;
}

export const writeHandlers = {
  'memory.writeFact': {
    ...repeatRevision,
    async apply(call) {
      const { db, tenantId, now, body } = call;
      const { type, scope, subjects, retention, generatedBy } = body;
      checkScope(call.caller, scope);
      const legalHold = asksForHold(call, retention);
      await admitVectors(call, { embedding: body.embedding });

      const derivedFrom = body.derivedFrom && [...new Set(body.derivedFrom.map((id) => id.toLowerCase()))];
      const names = namesIn({ participantId: scope.participantId, conversationId: scope.threadId, subjects });
      await passFence(call, names, 'fact is written');
      await lockReadableFacts(call, derivedFrom ?? []);
      const run = generatedBy && (await lockRun(call, generatedBy.runId, 'share'));
      const inherited = namesIn({ participantId: await participantOfThread(call, scope.threadId) }).filter(
        (name) => !names.includes(name),
      );
      await passFence(call, inherited, 'fact is written');

      const id = newId();
      const sources = [...(derivedFrom ?? []), ...(run ? [run.id] : [])];
      const attributedTo: FactAuthor = run?.agentId
        ? { kind: 'agent', id: run.agentId, agentVersion: run.agentVersion }
        : authorOf(call);
      db.send(sql`
        with sources as (
          insert into memory_fact_sources (tenant_id, fact_id, source_id) select ${tenantId}, ${id}, unnest(${sources}::uuid[]))
        insert into memory_facts (tenant_id, id, type, scope, version, derived_from, generated_by, legal_hold, created_at, expires_at)
        values (
          ${tenantId}, ${id}, ${type}, ${json({ ...scope, tenantId })}, 1, ${derivedFrom}, ${json(generatedBy)}, ${legalHold},
          ${now}, ${expiryOf(retention, now)})`);
      insertRevision(call, {
        ...body,
        factId: id,
        id,
        version: 1,
        trust: run ? 'unverified' : 'asserted',
        attributedTo,
      });
      tie(call, [...names, ...inherited], 'fact', id);
      logChange(call, id, 1, 'write');
      if (legalHold) logChange(call, id, 1, 'hold');
      return writtenFact(call, id);
    },
  },
} satisfies Partial<Handlers>;
