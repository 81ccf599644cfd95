// Stores a file under the run that served a made-up customer, reads it back, and deletes it.
import { text } from 'node:stream/consumers';
import { createClient } from '@kindgi/sdk/client';

const { runs, artifacts } = createClient();

const run = await runs.begin({ flow: 'shop.invoice', participantId: 'customer-642', input: {} });
const { blobId } = await artifacts.upload({
  // For a file on disk, use fs.openAsBlob.
  file: new Blob(['1 kettle, 39.00'], { type: 'text/plain' }),
  name: 'invoice.txt',
  tags: { kind: 'invoice' },
  ownerRunId: run.id,
});
await runs.end(run.id, { status: 'completed' });

console.log(await text(await artifacts.download(blobId)));
await artifacts.delete(blobId);
