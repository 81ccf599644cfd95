import type { RunRecord } from '@kindgi/sdk';
import { v7 as newId } from 'uuid';
import { json, sql } from '../../../packages/server/src/db/sql.ts';
import { type Bench, interleave, type Job, perCall } from '../measure.ts';
import { sentence } from '../people.ts';

const WIDTH = 16;
const JOURNAL = Array.from({ length: 30 }, (_, step) => ({
  kind: 'step.completed',
  nodeId: `step-${step}`,
  payload: { note: sentence() },
}));

interface Turn {
  conversationId: string;
  participantId: string;
  question: string;
  answer: string;
}

export async function recordWithSdk(
  { kindgi }: Bench,
  { conversationId, question, answer }: Turn,
): Promise<void> {
  const { id } = await kindgi.runs.begin({
    agent: 'support',
    conversationId,
    input: { userMessage: question },
  });
  const records: RunRecord[] = [
    { type: 'message', role: 'user', content: question },
    { type: 'message', role: 'agent', content: answer },
    ...JOURNAL.map((entry) => ({ type: 'journal' as const, ...entry })),
  ];
  await kindgi.runs.end(id, { status: 'completed', output: { response: answer }, records });
}

/** The same rows in the same two commits, with no HTTP, key, fence, idempotency record or access decision. */
export async function recordWithSql(
  { db, tenantId }: Bench,
  { conversationId, participantId, question, answer }: Turn,
): Promise<void> {
  const id = newId();
  await db.query(sql`
    with run as (
      insert into kernel_runs (
        tenant_id, id, flow_id, flow_version, agent_id, agent_version, conversation_id, linked, dry_run, status, lease_seconds,
        created_at, updated_at)
      values (${tenantId}, ${id}, 'agent.turn', '1.0.0', 'support', '1.0.0', ${conversationId}, false, false, 'running', 300, now(), now())
      returning tenant_id, id),
    contents as (insert into kernel_run_contents (tenant_id, run_id, input) select *, ${json({ userMessage: question })} from run),
    journal as (insert into kernel_journal select *, 0, '[{"kind":"run.started"}]', now() from run)
    insert into ties select tenant_id, name, 'run', id, now()
    from run, unnest(${[`participant:${participantId}`, `conversation:${conversationId}`]}::text[]) name`);
  await db.query(sql`
    with run as (
      update kernel_runs set status = 'completed', completed_at = now() where tenant_id = ${tenantId} and id = ${id}
      returning tenant_id, id),
    contents as (update kernel_run_contents set output = ${json({ response: answer })} where tenant_id = ${tenantId} and run_id = ${id}),
    journal as (insert into kernel_journal select *, 31, ${json(JOURNAL.map(({ kind, nodeId }) => ({ kind, nodeId })))}, now() from run),
    payloads as (insert into kernel_journal_payloads select *, 31, 30, ${json(JOURNAL.map(({ payload }) => payload))} from run),
    outcome as (
      insert into audit_events (tenant_id, id, run_id, kind, occurred_at, actor) select *, id, 'run-outcome', now(), 'user:bench' from run),
    c as (
      update agent_conversations set message_count = message_count + 2, turn_count = turn_count + 1, last_message_at = now()
      where tenant_id = ${tenantId} and id = ${conversationId} returning id, message_count)
    insert into conversation_messages (tenant_id, conversation_id, sequence, run_id, role, content, terms, created_at)
    select run.tenant_id, c.id, c.message_count - 3 + place, run.id, 'user', to_json(text), search_terms(text), now()
    from run, c, unnest(${[question, answer]}::text[]) with ordinality m (text, place)`);
}

export const recordTurns: Job = async (bench) => {
  const turns: Turn[] = [];
  for (let index = 0; index < 4 * WIDTH; index++) {
    const participantId = `made-up-talker-${index}`;
    const { id } = await bench.kindgi.conversations.open({
      agentId: 'support',
      agentVersion: '1.0.0',
      participantId,
    });
    turns.push({ conversationId: id, participantId, question: sentence(), answer: sentence() });
  }
  let taken = 0;
  const sample = (record: typeof recordWithSql) => () =>
    perCall(2000 * bench.scale, WIDTH, () => record(bench, turns[taken++ % turns.length] as Turn));
  const { ours, plain } = await interleave(bench.rounds, {
    ours: sample(recordWithSdk),
    plain: sample(recordWithSql),
  });
  return [
    {
      job: 'Record a turn, 16 at a time',
      ours,
      beside: { name: 'plain SQL', samples: plain, must: 2, aim: 1.25 },
    },
  ];
};
