import { v7 as newId } from 'uuid';
import { raw, sql } from '../../packages/server/src/db/sql.ts';
import type { Person } from './people.ts';
import type { Stand } from './stand.ts';

type Rows = Record<string, object[]>;

const ROWS_PER_INSERT = 5000;
const termsOf = (text: string): string => ` ${[...new Set(text.split(' '))].sort().join(' ')} `;

/** Adds the rows that the API would have written for this person, and pauses after each turn and fact. */
function* addRows(
  rows: Rows,
  tenant_id: string,
  { id: participantId, shape, conversations, facts }: Person,
): Generator<void> {
  const created_at = new Date(Date.now() - 60_000);
  const add = (table: string, row: object): void => {
    rows[table] ??= [];
    rows[table].push({ tenant_id, ...row });
  };
  const tie = (anchor: string, anchor_id: string, conversationId?: string): void => {
    add('ties', { name: `participant:${participantId}`, anchor, anchor_id, created_at });
    if (conversationId)
      add('ties', { name: `conversation:${conversationId}`, anchor, anchor_id, created_at });
  };
  const agent = { agent_id: 'support', agent_version: '1.0.0' };

  function addRun(run_id: string, place: object, question: string, answer: string): void {
    add('kernel_runs', {
      id: run_id,
      status: 'completed',
      flow_id: 'agent.turn',
      flow_version: '1.0.0',
      linked: shape.linked === true,
      dry_run: false,
      lease_seconds: 300,
      created_at,
      updated_at: created_at,
      completed_at: created_at,
      ...agent,
      // The first row names the columns of all.
      ...{ conversation_id: null, parent_run_id: null, root_run_id: null, ...place },
    });
    add('kernel_run_contents', { run_id, input: { userMessage: question }, output: { response: answer } });
    add('kernel_journal', { run_id, last_sequence: 0, entries: [{ kind: 'step.completed' }], created_at });
    add('kernel_journal_payloads', { run_id, last_sequence: 0, payload_count: 1, payloads: { 0: answer } });
    add('audit_events', {
      id: run_id,
      run_id,
      kind: 'run-outcome',
      occurred_at: created_at,
      actor: 'user:bench',
    });
  }

  const turnIds: string[] = [];
  function addTurn(runId: string, conversation_id: string, question: string, answer: string): void {
    turnIds.push(runId);
    addRun(runId, { conversation_id }, question, answer);
    tie('run', runId, conversation_id);
    if (shape.linked) addRun(newId(), { parent_run_id: runId, root_run_id: runId }, question, answer);
  }

  for (const { id, messages } of conversations) {
    const counted = { message_count: messages.length, turn_count: messages.length / 2 };
    add('agent_conversations', {
      id,
      participant_id: participantId,
      opened_by: 'user:bench',
      opened_at: created_at,
      ...agent,
      ...counted,
    });
    tie('conversation', id, id);
    let run_id = '';
    for (const [sequence, content] of messages.entries()) {
      const asks = sequence % 2 === 0;
      if (asks) run_id = newId();
      if (asks && shape.runs) addTurn(run_id, id, content, messages[sequence + 1] as string);
      add('conversation_messages', {
        conversation_id: id,
        sequence,
        run_id,
        role: asks ? 'user' : 'agent',
        content,
        terms: termsOf(content),
        created_at,
      });
      if (!asks) yield;
    }
  }
  let previousFact: string | undefined;
  for (const [place, { text, embedding }] of facts.entries()) {
    const id = newId();
    for (const source_id of shape.linked ? [turnIds[place], previousFact] : [])
      if (source_id) add('memory_fact_sources', { fact_id: id, source_id });
    previousFact = id;
    const revision = { fact_id: id, id, version: 1, created_at };
    add('memory_facts', {
      id,
      type: 'note',
      scope: { tenantId: tenant_id, participantId },
      version: 1,
      legal_hold: false,
      created_at,
    });
    add('memory_fact_revisions', {
      ...revision,
      content: text,
      terms: termsOf(text),
      embedding: JSON.stringify(embedding),
      trust: 'asserted',
      attributed_to: { kind: 'user', id: 'bench' },
    });
    add('memory_log_entries', { ...revision, action: 'write', actor: 'user:bench' });
    tie('fact', id);
    yield;
  }
}

/** Stores people straight in the tables, since the API would take an hour over a million rows. Returns the rows written. */
export async function load({ db, tenantId }: Stand, people: Person[]): Promise<number> {
  const rows: Rows = {};
  // People take turns, as they do in life, so that their rows share pages.
  let writers = people.map((person) => addRows(rows, tenantId, person));
  while (writers.length > 0) writers = writers.filter((writer) => !writer.next().done);
  for (const [table, all] of Object.entries(rows)) {
    const columns = raw(Object.keys(all[0] as object).join());
    for (let start = 0; start < all.length; start += ROWS_PER_INSERT) {
      await db.query(sql`
        insert into ${raw(table)} (${columns}) select ${columns}
        from json_populate_recordset(null::${raw(table)}, ${JSON.stringify(all.slice(start, start + ROWS_PER_INSERT))})`);
    }
  }
  return Object.values(rows).reduce((total, { length }) => total + length, 0);
}
