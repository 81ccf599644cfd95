import type { Queryable } from '../src/db/database.ts';
import { raw, sql } from '../src/db/sql.ts';

export interface Size {
  conversations: number;
  /** Per conversation. Each has two messages and one journal payload. */
  turns: number;
  facts: number;
}

/** Writes a large person straight into the tables, as the API would have, in a fraction of the time. */
export async function seedPerson(
  db: Queryable,
  tenantId: string,
  participantId: string,
  size: Size,
): Promise<void> {
  const series = (count: number) => raw(`generate_series(0, ${count - 1})`);
  await db.query(sql`
    with given as (select ${tenantId}::uuid as tenant, ${participantId}::text as who, to_json(${`words of ${participantId}`}::text) as words, date_trunc('second', now() - interval '1 minute') as at),
    c as (select gen_random_uuid() as id, given.* from given, ${series(size.conversations)}),
    r as (select gen_random_uuid() as id, c.id as conversation, turn, tenant, who, words, at from c, ${series(size.turns)} turn),
    f as (select gen_random_uuid() as id, given.* from given, ${series(size.facts)}),
    conversations as (
      insert into agent_conversations (tenant_id, id, agent_id, agent_version, participant_id, opened_by, opened_at)
      select tenant, id, 'support', '1', who, 'user:seed', at from c),
    runs as (
      insert into kernel_runs (
        tenant_id, id, flow_id, flow_version, conversation_id, linked, dry_run, status, lease_seconds, created_at, updated_at, completed_at)
      select tenant, id, 'agent.turn', '1', conversation, false, false, 'completed', 300, at, at, at from r),
    contents as (insert into kernel_run_contents (tenant_id, run_id, input) select tenant, id, words from r),
    payloads as (insert into kernel_journal_payloads select tenant, id, 0, 1, words from r),
    messages as (
      insert into conversation_messages (tenant_id, conversation_id, sequence, run_id, role, content, terms, created_at)
      select tenant, conversation, turn * 2 + side, id, 'user', words, ' word ', at from r, generate_series(0, 1) side),
    facts as (
      insert into memory_facts (tenant_id, id, type, scope, version, legal_hold, created_at)
      select tenant, id, 'note', jsonb_build_object('participantId', who), 1, false, at from f),
    revisions as (
      insert into memory_fact_revisions (tenant_id, fact_id, version, id, content, trust, attributed_to, terms, created_at)
      select tenant, id, 1, id, words, 'asserted', '{"kind":"user","id":"seed"}', ' word ', at from f)
    insert into ties (tenant_id, name, anchor, anchor_id, created_at)
    select tenant, 'participant:' || who, 'conversation', id, at from c
    union all select tenant, 'conversation:' || id, 'conversation', id, at from c
    union all select tenant, 'participant:' || who, 'run', id, at from r
    union all select tenant, 'conversation:' || conversation, 'run', id, at from r
    union all select tenant, 'participant:' || who, 'fact', id, at from f`);
}

/** Gives each run of a seeded person so many sub-agents' runs that name nobody, with a conversation and a message each. */
export async function seedSubRuns(
  db: Queryable,
  tenantId: string,
  participantId: string,
  each: number,
): Promise<void> {
  await db.query(sql`
    with parents as (
      update kernel_runs set linked = true where tenant_id = ${tenantId} and id in (
        select anchor_id from ties where tenant_id = ${tenantId} and name = ${`participant:${participantId}`})
      returning tenant_id as tenant, id as parent, created_at as at),
    r as (
      select gen_random_uuid() as id, gen_random_uuid() as conversation, to_json(${`subword of ${participantId}`}::text) as words, parents.*
      from parents, generate_series(1, ${each}::int)),
    conversations as (
      insert into agent_conversations (tenant_id, id, agent_id, agent_version, opened_by, opened_at)
      select tenant, conversation, 'helper', '1', 'user:seed', at from r),
    runs as (
      insert into kernel_runs (
        tenant_id, id, flow_id, flow_version, conversation_id, parent_run_id, root_run_id, linked, dry_run, status, lease_seconds,
        created_at, updated_at, completed_at)
      select tenant, id, 'agent.turn', '1', conversation, parent, parent, true, false, 'completed', 300, at, at, at from r),
    contents as (insert into kernel_run_contents (tenant_id, run_id, input) select tenant, id, words from r),
    messages as (
      insert into conversation_messages (tenant_id, conversation_id, sequence, run_id, role, content, terms, created_at)
      select tenant, conversation, 0, id, 'user', words, ' subword ', at from r)
    insert into ties (tenant_id, name, anchor, anchor_id, created_at)
    select tenant, 'conversation:' || conversation, 'conversation', conversation, at from r
    union all select tenant, 'conversation:' || conversation, 'run', id, at from r`);
}

/** What an erasure of a seeded person must count. */
export const countsFor = ({ conversations, turns, facts }: Size): Record<string, number> => ({
  agent_conversations: conversations,
  kernel_runs: conversations * turns,
  kernel_journal_entries: conversations * turns,
  conversation_recall: conversations * turns * 2,
  memory_facts: facts,
  memory_fact_revisions: facts,
});
