import type { KindgiClient } from '@kindgi/sdk/client';

export interface Holdings {
  conversations: number;
  messages: number;
  facts: number;
}

/** Counts what the server's reads give for one person. */
export async function holdingsOf(kindgi: KindgiClient, participantId: string): Promise<Holdings> {
  const facts = await kindgi.memory.search({ mode: 'list', scope: { participantId }, limit: 100 });
  const holdings = { conversations: 0, messages: 0, facts: facts.length };
  for await (const { id } of kindgi.conversations.search({ participantId })) {
    holdings.conversations++;
    for await (const _ of kindgi.conversations.messages(id)) holdings.messages++;
  }
  return holdings;
}
