import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const conversations: Scenario = async ({ kindgi }) => {
  const { conversations, runs } = kindgi;
  const participantId = 'ana';
  const open = {
    agentId: 'support',
    agentVersion: '1.0.0',
    participantId,
    title: 'Parcel',
    metadata: { channel: 'web' },
  };
  const { id } = await conversations.open(open);
  const run = await runs.begin({ agent: 'support', conversationId: id, input: {} });
  await runs.end(run.id, {
    status: 'completed',
    records: [{ type: 'message', role: 'user', content: 'Where is my parcel?' }],
  });
  await conversations.get(id);
  await conversations.list({ status: 'open' });
  await conversations.search({ participantId });
  await conversations.messages(id);
  expect((await conversations.recall({ query: 'parcel', participantId })).results).toHaveLength(1);
  await conversations.close(id);
  await conversations.unregister(id);
};

export default conversations;
