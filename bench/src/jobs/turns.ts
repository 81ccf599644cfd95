import assert from 'node:assert/strict';
import type { RunRecord } from '@kindgi/sdk';
import { v7 as newId } from 'uuid';
import { join, json, raw, type Sql, sql } from '../../../packages/server/src/db/sql.ts';
import { type Bench, besidePlainSql, interleave, type Job, perCall, type Row } from '../measure.ts';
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

async function recordWithSdk({ kindgi }: Bench, { conversationId, question, answer }: Turn): Promise<void> {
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

/** The rows of a turn's two commits, with no HTTP, key, fence, idempotency record or access decision. */
function commitsOf(tenantId: string, { conversationId, participantId, question, answer }: Turn): Sql[][] {
  const id = newId();
  const run = sql`${tenantId}::uuid, ${id}::uuid`;
  const names = [`participant:${participantId}`, `conversation:${conversationId}`];
  const begin = [
    sql`insert into kernel_runs (
        tenant_id, id, flow_id, flow_version, agent_id, agent_version, conversation_id, linked, dry_run, status, lease_seconds,
        created_at, updated_at)
      values (${run}, 'agent.turn', '1.0.0', 'support', '1.0.0', ${conversationId}, false, false, 'running', 300, now(), now())`,
    sql`insert into kernel_run_contents (tenant_id, run_id, input) values (${run}, ${json({ userMessage: question })})`,
    sql`insert into kernel_journal values (${run}, 0, '[{"kind":"run.started"}]', now())`,
    sql`insert into ties select ${tenantId}, name, 'run', ${id}, now() from unnest(${names}::text[]) name`,
  ];
  const end = [
    sql`update kernel_runs set status = 'completed', completed_at = now() where tenant_id = ${tenantId} and id = ${id}`,
    sql`update kernel_run_contents set output = ${json({ response: answer })} where tenant_id = ${tenantId} and run_id = ${id}`,
    sql`insert into kernel_journal values (${run}, 31, ${json(JOURNAL.map(({ kind, nodeId }) => ({ kind, nodeId })))}, now())`,
    sql`insert into kernel_journal_payloads values (${run}, 31, 30, ${json(JOURNAL.map(({ payload }) => payload))})`,
    sql`insert into audit_events (tenant_id, id, run_id, kind, occurred_at, actor)
      values (${run}, ${id}, 'run-outcome', now(), 'user:bench')`,
    sql`insert into conversation_messages (tenant_id, run_id, conversation_id, sequence, role, content, terms, created_at)
      select ${run}, c.id, c.message_count - 1 + place, 'user', to_json(text), search_terms(text), now()
      from agent_conversations c, unnest(${[question, answer]}::text[]) with ordinality m (text, place)
      where c.tenant_id = ${tenantId} and c.id = ${conversationId}`,
    sql`update agent_conversations set message_count = message_count + 2, turn_count = turn_count + 1, last_message_at = now()
      where tenant_id = ${tenantId} and id = ${conversationId}`,
  ];
  return [begin, end];
}

/** As one would write it by hand: each commit is a transaction with a prepared statement for each table. */
async function recordTableByTable({ db, tenantId }: Bench, turn: Turn): Promise<void> {
  for (const statements of commitsOf(tenantId, turn)) {
    await db.transaction(async (tx) => {
      for (const statement of statements) assert.ok(await tx.change(statement));
    });
  }
}

/** The fastest SQL that we could write: each commit is one prepared statement. */
async function recordInOneStatement({ db, tenantId }: Bench, turn: Turn): Promise<void> {
  for (const statements of commitsOf(tenantId, turn)) {
    const parts = statements.map((statement, index) => sql`${raw(`part${index}`)} as (${statement})`);
    await db.query(sql`with ${join(parts)} select`);
  }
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
  // A conversation has one turn at a time, and plain SQL counts on that.
  const sample = (record: typeof recordWithSdk, width: number) => () =>
    perCall((width > 1 ? 2000 : 300) * bench.scale, width, async () => {
      const turn = turns.shift() as Turn;
      await record(bench, turn);
      turns.push(turn);
    });
  const rows: Row[] = [];
  for (const width of [WIDTH, 1]) {
    const samples = await interleave(bench.rounds, {
      ours: sample(recordWithSdk, width),
      byTable: sample(recordTableByTable, width),
      atOnce: sample(recordInOneStatement, width),
    });
    rows.push(...besidePlainSql(`Record a turn, ${width} at a time`, samples, { must: 2, aim: 1.25 }));
  }
  return rows;
};
