import type { FactAuthor } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { conversationNotFound } from '../conversations/read.ts';
import { isUuid, newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { lockRun, lockUnerasedRuns } from '../runs/lock.ts';
import { runErased } from '../runs/read.ts';
import { admitVectors } from '../search/vectors.ts';
import { passFence, tie } from '../ties/fence.ts';
import { nameOf, namesIn } from '../ties/names.ts';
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

interface Thread {
  participantId?: string;
  /** The sub-agent's run that opened it for nobody. It holds what the runs above that one handed down. */
  openedBy?: string;
}

/** Whose conversation a thread is. A thread id that this server never made belongs to nobody. */
async function lockThread(context: WriteContext, threadId: string | undefined): Promise<Thread> {
  const { db, tenantId } = context;
  if (!isUuid(threadId)) return {};
  // A run that opened it began with it, so a long conversation's later runs are not read.
  const thread = await db.first<Thread & { erasedAt?: string }>(sql`
    select participant_id as "participantId", erased_at as "erasedAt", case when participant_id is null then (
      select r.id from ties t, lateral (select * from kernel_runs where tenant_id = ${tenantId} and id = t.anchor_id offset 0) r
      where t.tenant_id = ${tenantId} and t.name = ${nameOf('conversation', threadId)} and t.anchor = 'run' and t.created_at <= opened_at
        and not r.joined_conversation and r.parent_run_id is not null limit 1) end as "openedBy"
    from agent_conversations where tenant_id = ${tenantId} and id = ${threadId} for share`);
  if (thread?.erasedAt) throw conversationNotFound(threadId);
  if (thread?.openedBy && (await lockUnerasedRuns(context, [thread.openedBy])).length === 0)
    throw runErased(thread.openedBy);
  return thread ?? {};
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
      passFence(call, names, 'fact is written');
      await lockReadableFacts(call, derivedFrom ?? []);
      const run = generatedBy && (await lockRun(call, generatedBy.runId, 'share'));
      const thread = await lockThread(call, scope.threadId);
      const inherited = namesIn(thread).filter((name) => !names.includes(name));
      passFence(call, inherited, 'fact is written');

      const id = newId();
      const sources = [...new Set([...(derivedFrom ?? []), run?.id, thread.openedBy])].filter(Boolean);
      const attributedTo: FactAuthor = run?.agent
        ? { kind: 'agent', id: run.agent.id, agentVersion: run.agent.version }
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
