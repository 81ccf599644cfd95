import type { Conversation, OpenConversationBody } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { newId } from '../db/ids.ts';
import { given, isGiven, setQuery, setWrite } from '../db/sets.ts';
import { type Sql, sql } from '../db/sql.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import { type Handlers, repeatById, type WriteContext } from '../http/handler.ts';
import { passFence, tie } from '../ties/fence.ts';
import { namesIn } from '../ties/names.ts';
import {
  CONVERSATION_COLUMNS,
  conversationNotFound,
  findConversation,
  IS_LIVE,
  readConversation,
} from './read.ts';

const insertConversations = setWrite<
  OpenConversationBody & { id: string; actor: string; turns: number; now: Date }
>(
  (tenantId, conversations) => sql`
    with ${given(
      conversations,
      `id uuid, "agentId" text, "agentVersion" text, "participantId" text, title text, scope json, metadata json,
      actor text, turns int, now timestamptz`,
    )}
    insert into agent_conversations
      (tenant_id, id, agent_id, agent_version, participant_id, title, scope, metadata, opened_by, turn_count, opened_at)
    select ${tenantId}, id, "agentId", "agentVersion", "participantId", title, scope, metadata, actor, turns, now from given`,
);

/** Its participant must have passed the fence. */
export function insertConversation(context: WriteContext, body: OpenConversationBody, turns: number): string {
  const id = newId();
  insertConversations(context, [{ id, actor: context.actor, turns, now: context.now, ...body }]);
  tie(context, namesIn({ participantId: body.participantId, conversationId: id }), 'conversation', id);
  return id;
}

async function update({ db, tenantId }: WriteContext, id: string, assignment: Sql): Promise<Conversation> {
  const conversation = await db.first<Conversation>(sql`
    update agent_conversations c set ${assignment} where c.tenant_id = ${tenantId} and c.id = ${id} and ${IS_LIVE}
    returning ${CONVERSATION_COLUMNS}`);
  return conversation ?? fail(conversationNotFound(id));
}

type Admitting = Pick<Conversation, 'id' | 'agentId' | 'agentVersion' | 'participantId'> & {
  closed: boolean;
};

const countTurns = setQuery<{ id: string }, Admitting>(
  (tenantId, conversations) => sql`
    with ${given(conversations, 'id uuid')}
    update agent_conversations c set turn_count = turn_count + 1
    from given where c.tenant_id = ${tenantId} and ${isGiven('c.id')} and ${IS_LIVE}
    returning place, c.id, agent_id as "agentId", agent_version as "agentVersion", participant_id as "participantId",
      closed_at is not null as closed`,
);

/** Counts a new turn, which also locks the conversation against an erasure until the turn is stored. */
export async function admitTurn(
  context: WriteContext,
  id: string,
  participantId: string | undefined,
): Promise<Admitting> {
  context.db.reserve(id.toLowerCase());
  const [conversation = fail(conversationNotFound(id))] = await countTurns(context, [{ id }]);
  if (conversation.closed)
    throw new ApiError('conversation-closed', `Conversation ${id} is closed.`, { conversationId: id });
  if (participantId !== undefined && participantId !== conversation.participantId) {
    throw badInput('participantId', "must be the conversation's own participant, or left out");
  }
  return conversation;
}

const repeatWhile = (condition: Sql) =>
  repeatById(async (context, id) => (await findConversation(context, id, condition)) ?? fail(recordGone()));

export const writeHandlers = {
  'conversations.open': {
    ...repeatWhile(IS_LIVE),
    async apply(call) {
      const { body, caller } = call;
      checkScope(caller, body);
      checkScope(caller, body.scope);
      // A person named only in the scope must be as easy to erase.
      const participantId = body.participantId ?? body.scope?.participantId;
      if ((body.scope?.participantId ?? participantId) !== participantId) {
        throw badInput('scope.participantId', 'must be the same as `participantId`');
      }
      passFence(call, namesIn({ participantId }), 'conversation opens');
      return readConversation(call, insertConversation(call, { ...body, participantId }, 0));
    },
  },

  'conversations.close': {
    ...repeatWhile(IS_LIVE),
    apply: (call) =>
      update(call, call.params.conversationId, sql`closed_at = coalesce(closed_at, ${call.now})`),
  },

  'conversations.unregister': {
    ...repeatWhile(sql`c.erased_at is null`),
    apply: (call) => update(call, call.params.conversationId, sql`unregistered_at = ${call.now}`),
  },
} satisfies Partial<Handlers>;
