// Writes a fact about a made-up customer, corrects it, and finds it by its words.
import { createClient } from '@kindgi/sdk/client';

const { memory } = createClient();
const scope = { participantId: 'customer-311' };

const { id, version } = await memory.facts.write({
  type: 'preference',
  scope,
  content: 'Wants parcels left with the concierge',
});
await memory.facts.supersede(id, {
  content: 'Wants parcels left in the locker',
  expectVersion: version,
});

const [best] = await memory.search({ mode: 'keyword', query: 'parcel lockers', scope });
console.log(`${best?.fact.content} (version ${best?.fact.version})`);
