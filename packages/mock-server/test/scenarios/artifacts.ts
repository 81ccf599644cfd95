import { expect } from 'vitest';
import type { Scenario } from '../support/scenario.ts';

const artifacts: Scenario = async ({ kindgi }) => {
  const run = await kindgi.runs.begin({ flow: 'report', input: {} });
  const { blobId } = await kindgi.artifacts.upload({
    file: new Blob(['hello'], { type: 'text/plain' }),
    name: 'greeting.txt',
    tags: { purpose: 'example' },
    ownerRunId: run.id,
  });
  await kindgi.artifacts.list({ ownerRunId: run.id, tag: 'purpose=example' });
  expect(await new Response(await kindgi.artifacts.download(blobId)).text()).toBe('hello');
  await kindgi.artifacts.delete(blobId);
};

export default artifacts;
