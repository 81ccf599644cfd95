import type { Message, MessageRecord } from '@kindgi/sdk/types';
import { limitOf } from '../db/limit.ts';
import { refusal } from '../db/refusal.ts';
import { given, isGiven, setWrite } from '../db/sets.ts';
import { raw, type Sql, sql, when } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { bySequence, pageLimit, readPage } from '../http/paging.ts';
import { byKeyword, searchText } from '../search/text.ts';
import { bySimilarity } from '../search/vectors.ts';
import { notBeingErased, recordsTiedTo } from '../ties/fence.ts';
import { nameOf } from '../ties/names.ts';
import { conversationNotFound, IS_LIVE, readConversation } from './read.ts';

const MESSAGE_COLUMNS = sql`m.sequence, m.role, m.content, m.run_id as "runId", m.created_at as "createdAt"`;

const isReadable = (tenantId: string): Sql =>
  sql`${notBeingErased(tenantId, 'm.conversation_id')} and ${notBeingErased(tenantId, 'm.run_id')}`;

interface NewMessages {
  id: string;
  run: string;
  count: number;
  messages: { role: string; content: unknown; text: string; embedding?: number[] }[];
  now: Date;
}

const refuseGone = refusal('conversation', conversationNotFound);

const insertMessages = setWrite<NewMessages>(
  (tenantId, batches) => sql`
    with ${given(batches, 'id uuid, run uuid, count int, messages json, now timestamptz')},
    conversation as (
      update agent_conversations c set message_count = message_count + count, last_message_at = now
      from given where c.tenant_id = ${tenantId} and ${isGiven('c.id')} and ${IS_LIVE}
      returning given.*, c.message_count - count as first),
    messages as (
      insert into conversation_messages (tenant_id, conversation_id, sequence, run_id, role, content, terms, embedding, created_at)
      select ${tenantId}, id, first + m.ordinality - 1, run, role, content, search_terms(text), embedding::vector, now
      from conversation, rows from (json_to_recordset(messages) as (role text, content json, text text, embedding text)) with ordinality m)
    select ${refuseGone(raw('id'))} from given where place not in (select place from conversation)`,
);

export function appendMessages(
  context: WriteContext,
  id: string,
  run: string,
  records: MessageRecord[],
): void {
  const messages = records.map(({ role, content, embedding }) => ({
    role,
    content,
    text: searchText(content),
    embedding,
  }));
  context.db.reserve(id);
  insertMessages(context, [{ id, run, count: messages.length, messages, now: context.now }]);
}

export const messageHandlers = {
  async 'conversations.messages'(call) {
    const { db, tenantId, query } = call;
    const { id } = await readConversation(call, call.params.conversationId);
    const [beyond, direction] = query.order === 'desc' ? ['<', 'desc'] : ['>', 'asc'];
    return readPage<number, Message>(query, bySequence, (after, count) =>
      db.query(sql`
        select ${MESSAGE_COLUMNS} from conversation_messages m
        where m.tenant_id = ${tenantId} and m.conversation_id = ${id} and ${isReadable(tenantId)}
          ${when(after, sql`and m.sequence ${raw(beyond)} ${after}`)}
        order by m.sequence ${raw(direction)} limit ${count}`),
    );
  },

  async 'conversations.recall'(call) {
    const {
      db,
      tenantId,
      body: { query, embedding, participantId, limit },
    } = call;
    if (!query === !embedding) throw badInput('', 'must have one of `query` and `embedding`');
    const { where, score } = embedding
      ? await bySimilarity(call, 'm', embedding)
      : byKeyword('m', query as string);
    const conversations = participantId
      ? recordsTiedTo(
          tenantId,
          nameOf('participant', participantId),
          'conversation',
          'agent_conversations',
          'c',
        )
      : sql`agent_conversations c`;
    const rows = await db.query<Message & { conversationId: string; score: number }>(sql`
      select c.id as "conversationId", ${MESSAGE_COLUMNS}, ${score} as score
      from ${conversations} cross join lateral (
        select * from conversation_messages m where m.tenant_id = c.tenant_id and m.conversation_id = c.id and ${where} offset 0) m
      where c.tenant_id = ${tenantId} and ${IS_LIVE} and ${isReadable(tenantId)}
      order by score desc, m.created_at desc, m.sequence desc ${limitOf(pageLimit(limit))}`);
    return {
      results: rows.map(({ conversationId, score, ...message }) => ({ conversationId, message, score })),
    };
  },
} satisfies Partial<Handlers>;
