import type { CallOptions, PagePromise } from '../core/call.ts';
import type { Resources } from '../generated/resources.ts';
import type { ConversationPage, Query } from '../generated/types.ts';

type Generated = Resources['conversations'];

export interface Conversations extends Generated {
  /** List conversations. `agent` is another name for `agentId`. */
  list(
    query?: Query<'conversations.list'> & { agent?: string },
    options?: CallOptions,
  ): PagePromise<ConversationPage>;
}

export const extendConversations = (conversations: Generated): Conversations => ({
  ...conversations,
  list: ({ agent, ...query } = {}, options) =>
    conversations.list({ ...query, agentId: agent ?? query.agentId }, options),
});
