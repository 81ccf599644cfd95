import { sql } from '../../../packages/server/src/db/sql.ts';
import type { Person } from '../people.ts';
import { connectTo, importPeer, type Peer } from './peer.ts';

type Call = (argument?: unknown) => Promise<unknown>;
type Store = Record<
  | 'init'
  | 'close'
  | 'saveThread'
  | 'saveMessages'
  | 'saveResource'
  | 'persistWorkflowSnapshot'
  | 'deleteThread'
  | 'deleteMessages',
  Call
>;

export async function mastra(url: string): Promise<Peer> {
  const PostgresStore = await importPeer<new (config: object) => Store>('PostgresStore');
  const store = new PostgresStore({ connectionString: url });
  await store.init();
  const db = await connectTo(url);
  const times = { createdAt: new Date(), updatedAt: new Date() };
  // It is handed the threads' ids, so it pays for no search.
  const deleteThreads = ({ conversations }: Person): Promise<unknown> =>
    Promise.all(conversations.map(({ id }) => store.deleteThread({ threadId: id })));
  return {
    db,
    async store({ id: resourceId, conversations }) {
      for (const { id: threadId, messages } of conversations) {
        await store.saveThread({ thread: { id: threadId, resourceId, title: '', metadata: {}, ...times } });
        await store.saveMessages({
          format: 'v2',
          messages: messages.map((text, index) => ({
            id: `${threadId}-${index}`,
            threadId,
            resourceId,
            role: index % 2 ? 'assistant' : 'user',
            content: { format: 2, parts: [{ type: 'text', text }] },
            ...times,
          })),
        });
      }
    },
    erase: {
      deleteThread: deleteThreads,
      deleteMessages: ({ conversations }) =>
        store.deleteMessages(
          conversations.flatMap(({ id, messages }) => messages.map((_, index) => `${id}-${index}`)),
        ),
    },
    count: async ({ conversations }) =>
      (
        await db.query(
          sql`select from mastra_messages where thread_id = any(${conversations.map(({ id }) => id)})`,
        )
      ).length,
    async plantElsewhere({ id }, word) {
      await store.saveResource({ resource: { id, workingMemory: word, metadata: {}, ...times } });
      await store.persistWorkflowSnapshot({
        workflowName: 'support',
        runId: id,
        resourceId: id,
        snapshot: { context: { input: word } },
      });
    },
    close: () => store.close().then(db.close),
  };
}
