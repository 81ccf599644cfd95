import type { Conversation } from '@kindgi/sdk/types';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import { recordsTiedTo } from '../ties/fence.ts';
import { nameOf } from '../ties/names.ts';

/** Of `agent_conversations c`. */
export const CONVERSATION_COLUMNS = sql`
  c.id, c.tenant_id as "tenantId", c.agent_id as "agentId", c.agent_version as "agentVersion",
  coalesce(c.title, 'Untitled conversation') as title, coalesce(c.scope, '{}') as scope, c.metadata,
  c.participant_id as "participantId", case when c.closed_at is null then 'open' else 'closed' end as status,
  c.turn_count as "turnCount", c.opened_by as "openedBy", c.opened_at as "openedAt",
  c.last_message_at as "lastMessageAt", c.closed_at as "closedAt", c.unregistered_at as "unregisteredAt"`;

export const IS_LIVE = sql`c.erased_at is null and c.unregistered_at is null`;

export const conversationNotFound = (conversationId: string): ApiError =>
  new ApiError('conversation-not-found', `There is no conversation ${conversationId}.`, { conversationId });

export const findConversation = (
  { db, tenantId }: Context,
  id: string,
  condition = IS_LIVE,
): Promise<Conversation | undefined> =>
  db.first(
    sql`select ${CONVERSATION_COLUMNS} from agent_conversations c where c.tenant_id = ${tenantId} and c.id = ${id} and ${condition}`,
  );

export const readConversation = async (context: Context, id: string): Promise<Conversation> =>
  (await findConversation(context, id)) ?? fail(conversationNotFound(id));

export const readHandlers = {
  'conversations.get': (call) => readConversation(call, call.params.conversationId),

  'conversations.list': ({ db, tenantId, query }) =>
    readPage<string, Conversation>(query, byId, (after, count) =>
      db.query(sql`
        select ${CONVERSATION_COLUMNS} from agent_conversations c
        where c.tenant_id = ${tenantId} and ${IS_LIVE} ${when(after, sql`and c.id < ${after}`)}
          ${when(query.status, sql`and (c.closed_at is null) = ${query.status === 'open'}`)}
          ${when(query.agentId, sql`and c.agent_id = ${query.agentId}`)}
        order by c.id desc limit ${count}`),
    ),

  'conversations.search': ({ db, tenantId, body }) =>
    readPage<string, Conversation>(body, byId, (after, count) =>
      db.query(sql`
        select ${CONVERSATION_COLUMNS}
        from ${recordsTiedTo(tenantId, nameOf('participant', body.participantId), 'conversation', 'agent_conversations', 'c')}
        where ${IS_LIVE} ${when(after, sql`and t.anchor_id < ${after}`)} order by t.anchor_id desc limit ${count}`),
    ),
} satisfies Partial<Handlers>;
