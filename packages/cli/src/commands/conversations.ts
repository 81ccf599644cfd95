import type { Conversation, FactScope } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { choice, json, required, text, wholeNumber } from '../core/flags.ts';
import type { Columns } from '../core/output.ts';
import { embedding, participantId } from './shared-flags.ts';

const columns: Columns<Conversation> = {
  ID: (conversation) => conversation.id,
  AGENT: (conversation) => conversation.agentId,
  PARTICIPANT: (conversation) => conversation.participantId,
  STATUS: (conversation) => conversation.status,
  TURNS: (conversation) => conversation.turnCount,
  OPENED: (conversation) => conversation.openedAt,
  TITLE: (conversation) => conversation.title,
};

export const conversations: Definition = group('conversations', 'conversations and their messages', [
  command('open', 'open a conversation', {
    flags: {
      agentId: required(text('--agent <id>', 'the agent')),
      agentVersion: required(text('--agent-version <version>', "the agent's version")),
      participantId,
      title: text('--title <text>', 'what it is about'),
      scope: json<FactScope>('--scope <json>', 'the scope of its memory'),
      metadata: json<Record<string, unknown>>('--metadata <json>', 'an object of your own'),
    },
    run: ({ kindgi, flags }) => kindgi.conversations.open(flags),
  }),
  listCommand('list', 'list conversations', {
    flags: {
      status: choice('--status <status>', 'only those in a state', ['open', 'closed']),
      agentId: text('--agent <id>', "only an agent's"),
    },
    run: ({ kindgi, flags }) => kindgi.conversations.list(flags),
    columns,
  }),
  listCommand('search', "list one person's conversations", {
    flags: { participantId: required(participantId) },
    run: ({ kindgi, flags }) => kindgi.conversations.search(flags),
    columns,
  }),
  command('get <conversation-id>', 'show a conversation', {
    run: ({ kindgi }, id) => kindgi.conversations.get(id),
  }),
  listCommand('messages <conversation-id>', 'list its messages', {
    flags: { order: choice('--order <order>', 'asc unless given', ['asc', 'desc']) },
    run: ({ kindgi, flags }, id) => kindgi.conversations.messages(id, flags),
    columns: {
      SEQUENCE: (message) => message.sequence,
      ROLE: (message) => message.role,
      CREATED: (message) => message.createdAt,
      CONTENT: (message) => message.content,
    },
  }),
  command('recall', 'find past messages by their words or by a vector', {
    flags: {
      query: text('--query <text>', 'the words to find'),
      embedding,
      participantId,
      limit: wholeNumber('--limit <count>', 'the most to return'),
    },
    run: ({ kindgi, flags }) => kindgi.conversations.recall(flags),
  }),
  command('close <conversation-id>', 'take no more turns in it', {
    run: ({ kindgi }, id) => kindgi.conversations.close(id),
  }),
  command('unregister <conversation-id>', 'delete it; its words stay until a sweep or an erasure', {
    run: ({ kindgi }, id) => kindgi.conversations.unregister(id),
  }),
]);
