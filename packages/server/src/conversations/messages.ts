import type { Message, MessageRecord } from '@kindgi/sdk/types';
import { limitOf } from '../db/limit.ts';
import { json, raw, type Sql, sql, when } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { bySequence, pageLimit, readPage } from '../http/paging.ts';
import { byKeyword, searchText } from '../search/text.ts';
import { bySimilarity, vectorText } from '../search/vectors.ts';
import { notBeingErased, recordsTiedTo } from '../ties/fence.ts';
import { nameOf } from '../ties/names.ts';
import { conversationNotFound, IS_LIVE, readConversation } from './read.ts';

const MESSAGE_COLUMNS = sql`m.sequence, m.role, m.content, m.run_id as "runId", m.created_at as "createdAt"`;

const isReadable = (tenantId: string): Sql =>
  sql`${notBeingErased(tenantId, 'm.conversation_id')} and ${notBeingErased(tenantId, 'm.run_id')}`;

export async function appendMessages(
  { db, tenantId, now }: WriteContext,
  conversationId: string,
  runId: string,
  messages: MessageRecord[],
): Promise<void> {
  const stored = await db.first(sql`
    with conversation as (
      update agent_conversations c set message_count = message_count + ${messages.length}, last_message_at = ${now}
      where c.tenant_id = ${tenantId} and c.id = ${conversationId} and ${IS_LIVE}
      returning c.tenant_id, c.id, c.message_count - ${messages.length} as first),
    messages as (
      insert into conversation_messages (tenant_id, conversation_id, sequence, run_id, role, content, terms, embedding, created_at)
      select c.tenant_id, c.id, c.first + m.position - 1, ${runId}, m.role, m.content, search_terms(m.text), m.embedding::vector, ${now}
      from conversation c, unnest(
        ${messages.map(({ role }) => role)}::text[], ${messages.map(({ content }) => json(content))}::json[],
        ${messages.map(({ content }) => searchText(content))}::text[], ${messages.map(({ embedding }) => vectorText(embedding))}::text[]
      ) with ordinality m (role, content, text, embedding, position))
    select id from conversation`);
  if (!stored) throw conversationNotFound(conversationId);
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
