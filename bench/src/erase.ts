import assert from 'node:assert/strict';
import { sql } from '../../packages/server/src/db/sql.ts';
import { timed } from './measure.ts';
import type { Person } from './people.ts';
import type { Stand } from './stand.ts';

const expected = ({ conversations, facts, shape }: Person): number[] => {
  const messages = conversations.flatMap((conversation) => conversation.messages).length;
  return [messages, shape.runs ? messages / 2 : 0, facts.length];
};

/** From the SDK's call to `completed`, with the final check and the ledger. */
export const eraseWithSdk = ({ kindgi }: Stand, person: Person): Promise<number> =>
  timed(async () => {
    const { id } = await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: person.id } });
    const { counts } = await kindgi.memory.erasures.wait(id);
    assert.deepEqual([counts.conversation_recall, counts.kernel_runs, counts.memory_facts], expected(person));
  });

/** The least that clears the same rows: one statement, with no fence, no run trees, no review, no check and no ledger. */
export const eraseWithSql = ({ db, tenantId }: Stand, person: Person): Promise<number> =>
  timed(async () => {
    const counts = await db.one<object>(sql`
      with tenant as not materialized (select ${tenantId}::uuid),
      untied as (
        delete from ties where tenant_id = (table tenant) and name = ${`participant:${person.id}`} returning anchor, anchor_id),
      runs as (select array(select anchor_id from untied where anchor = 'run')),
      facts as (select array(select anchor_id from untied where anchor = 'fact')),
      conversations as (select array(select anchor_id from untied where anchor = 'conversation')),
      r as (
        update kernel_runs set content_erased_at = now() where tenant_id = (table tenant) and id = any((table runs)::uuid[]) returning 1),
      contents as (delete from kernel_run_contents where tenant_id = (table tenant) and run_id = any((table runs)::uuid[])),
      payloads as (delete from kernel_journal_payloads where tenant_id = (table tenant) and run_id = any((table runs)::uuid[])),
      f as (delete from memory_facts where tenant_id = (table tenant) and id = any((table facts)::uuid[]) returning 1),
      revisions as (delete from memory_fact_revisions where tenant_id = (table tenant) and fact_id = any((table facts)::uuid[])),
      log as (delete from memory_log_entries where tenant_id = (table tenant) and fact_id = any((table facts)::uuid[])),
      c as (
        update agent_conversations set participant_id = null, title = null, scope = null, metadata = null, erased_at = now()
        where tenant_id = (table tenant) and id = any((table conversations)::uuid[])),
      m as (
        delete from conversation_messages
        where tenant_id = (table tenant) and conversation_id = any((table conversations)::uuid[]) returning 1)
      select (select count(*) from m) as messages, (select count(*) from r) as runs, (select count(*) from f) as facts`);
    assert.deepEqual(Object.values(counts), expected(person));
  });
