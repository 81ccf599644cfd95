import type { Bench } from '../measure.ts';
import { langgraph } from './langgraph.ts';
import { mastra } from './mastra.ts';
import { mem0 } from './mem0.ts';
import type { Peer } from './peer.ts';

export const PEERS = { Mastra: mastra, LangGraph: langgraph, mem0 };

export type PeerName = keyof typeof PEERS;

let opened = 0;

/** Runs `use` with those peers, each on a new database. It gets none where the run has no peers. */
export async function withPeers<T>(
  { postgres, withPeers }: Bench,
  names: PeerName[],
  use: (peers: [PeerName, Peer][]) => Promise<T>,
): Promise<T> {
  const peers: [PeerName, Peer][] = [];
  try {
    if (postgres && withPeers) {
      for (const name of names)
        peers.push([name, await PEERS[name](await postgres.newDatabase(`peer_${++opened}`))]);
    }
    return await use(peers);
  } finally {
    for (const [, peer] of peers) await peer.close();
  }
}
