// Records a turn with a made-up customer, erases them, and checks the receipt offline.
import { createClient, verifySignedExport } from '@kindgi/sdk/client';

const kindgi = createClient();
const participantId = 'customer-204';

const input = 'Please send parcels to my office from now on.';
await kindgi.runs.turn({ agent: 'shop.support', participantId, input }, async (turn) => {
  turn.record({ type: 'message', role: 'user', content: input });
  await turn.tools.kindgi_remember.execute({ fact: 'Wants parcels at the office.' });
  return 'I will.';
});

const { erasures } = kindgi.memory;
const subject = { kind: 'participant', id: participantId } as const;
const preview = await erasures.preview({ subject });
console.log(`Facts to erase: ${preview.counts.memory_facts}`);

const { id } = await erasures.create({ subject });
const erasure = await erasures.wait(id);
console.log(`Erasure: ${erasure.status}`);

const trustedKeys = (await kindgi.exportSigningKeys.list()).data;
const { valid } = await verifySignedExport(await erasures.receipt(id), { trustedKeys });
console.log(`Receipt is valid: ${valid}`);
