import { createRequire } from 'node:module';
import * as esm from '@kindgi/sdk/client';
import { Identity } from '@kindgi/sdk/zod';

const require = createRequire(import.meta.url);
const cjs = require('@kindgi/sdk/client');

const results = [];
for (const [sdk, other, schema] of [
  [esm, cjs, Identity],
  [cjs, esm, require('@kindgi/sdk/zod').Identity],
]) {
  const kindgi = sdk.createClient();
  const error = await kindgi.runs.get(crypto.randomUUID()).catch((thrown) => thrown);
  results.push({
    tenantId: schema.parse(await kindgi.identity.whoami()).tenantId,
    separateCopies: sdk.KindgiApiError !== other.KindgiApiError,
    instanceOfOther: error instanceof other.KindgiApiError,
    plainErrorIsNot: !(new Error('plain') instanceof other.KindgiApiError),
  });
}
console.log(JSON.stringify(results));
