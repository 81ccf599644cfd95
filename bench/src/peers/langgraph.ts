import { v7 as newId } from 'uuid';
import { sql } from '../../../packages/server/src/db/sql.ts';
import { inParallel } from '../measure.ts';
import type { Person } from '../people.ts';
import { connectTo, importPeer, type Peer } from './peer.ts';

type Call = (...args: unknown[]) => Promise<unknown>;
type Opener<Method extends string> = { fromConnString(url: string): Record<Method, Call> };

const threadsOf = ({ conversations }: Person): string[] => conversations.map(({ id }) => id);

export async function langgraph(url: string): Promise<Peer> {
  const saver = (
    await importPeer<Opener<'setup' | 'put' | 'putWrites' | 'prune' | 'deleteThread' | 'end'>>(
      'PostgresSaver',
    )
  ).fromConnString(url);
  const items = (await importPeer<Opener<'setup' | 'put' | 'stop'>>('LangGraphStore')).fromConnString(url);
  await saver.setup();
  await items.setup();
  const db = await connectTo(url);
  return {
    db,
    // A checkpoint and a write per message, as a graph's step makes. A real graph stores the whole history in each checkpoint.
    store: ({ conversations }) =>
      inParallel(conversations, 4, async ({ id, messages }) => {
        for (const [step, content] of messages.entries()) {
          const versions = { messages: step + 1 };
          const checkpoint = {
            v: 4,
            id: newId(),
            ts: new Date().toISOString(),
            channel_values: { messages: [{ content }] },
            channel_versions: versions,
            versions_seen: {},
          };
          const config = await saver.put(
            { configurable: { thread_id: id } },
            checkpoint,
            { source: 'loop', step, parents: {} },
            versions,
          );
          await saver.putWrites(config, [['messages', [{ content }]]], newId());
        }
      }),
    erase: {
      deleteThread: (person) => Promise.all(threadsOf(person).map((id) => saver.deleteThread(id))),
      prune: (person) => saver.prune(threadsOf(person), { strategy: 'delete' }),
    },
    count: async (person) =>
      (await db.query(sql`select from checkpoint_blobs where thread_id = any(${threadsOf(person)})`)).length,
    plantElsewhere: async ({ id }, word) => void (await items.put(['memories', id], 'note', { word })),
    close: () => Promise.all([saver.end(), items.stop()]).then(db.close),
  };
}
