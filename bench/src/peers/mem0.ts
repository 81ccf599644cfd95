import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from '../../../packages/server/src/db/sql.ts';
import { DIMENSIONS, vector } from '../people.ts';
import { connectTo, importPeer, type Peer } from './peer.ts';

interface Memory {
  add(messages: object[], options: object): Promise<unknown>;
  deleteAll(options: object): Promise<unknown>;
  vectorStore: { close(): Promise<void> };
  _entityStore?: { close(): Promise<void> };
}

export async function mem0(url: string): Promise<Peer> {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-bench-mem0-'));
  process.env.MEM0_DIR = folder;
  const Mem0 = await importPeer<new (config: object) => Memory>('Memory');
  const embeddings = new Map<string, number[] | undefined>();
  const embedQuery = async (text: string): Promise<number[]> => embeddings.get(text) ?? vector();
  // It gets our vectors, and with `infer: false` it calls no model.
  const memory = new Mem0({
    embedder: {
      provider: 'langchain',
      config: {
        model: { embedQuery, embedDocuments: (texts: string[]) => Promise.all(texts.map(embedQuery)) },
      },
    },
    llm: {
      provider: 'langchain',
      config: { model: { invoke: () => Promise.reject(new Error('The benchmark has no model.')) } },
    },
    vectorStore: {
      provider: 'pgvector',
      config: { connectionString: url, dimension: DIMENSIONS, embeddingModelDims: DIMENSIONS },
    },
    historyStore: { provider: 'sqlite', config: { historyDbPath: join(folder, 'history.db') } },
  });
  const db = await connectTo(url);
  return {
    db,
    async store({ id, facts }) {
      embeddings.clear();
      for (const { text, embedding } of facts) embeddings.set(text, embedding);
      await memory.add(
        facts.map(({ text }) => ({ role: 'user', content: text })),
        { userId: id, infer: false },
      );
    },
    erase: { deleteAll: ({ id }) => memory.deleteAll({ userId: id }) },
    count: async ({ id }) =>
      (await db.query(sql`select from memories where payload->>'user_id' = ${id}`)).length,
    plantElsewhere: async () => {},
    heldOutside: (word) =>
      readdirSync(folder).filter((file) => readFileSync(join(folder, file)).includes(word)),
    async close() {
      await Promise.all([memory.vectorStore.close(), memory._entityStore?.close(), db.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}
