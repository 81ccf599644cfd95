import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startTestServer } from '@kindgi/mock-server';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { ApiError } from '../../packages/server/src/http/errors.ts';
import { root } from '../paths.ts';

const kindgi = await startTestServer({ settings: { KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' } });
beforeEach(kindgi.reset);
afterAll(kindgi.stop);

const read = (page) => readFileSync(join(root, page), 'utf8');

/** Runs the page's calls of the command as they are typed there. */
function follow(page) {
  const calls = read(page).match(/^(kindgi[ (]|node packages\/cli).*/gm);
  return promisify(execFile)('bash', ['-ec', calls.join('\n')], {
    cwd: root,
    env: { ...process.env, KINDGI_API_URL: kindgi.apiUrl, KINDGI_API_TOKEN: kindgi.token },
  });
}

test.each([
  ['README.md', []],
  ['docs/getting-started.md', ['black tea']],
])("the commands of %s erase Ana's fact, and no other", async (page, left) => {
  await follow(page);
  const { facts, erasures } = kindgi.client.memory;
  expect((await erasures.list()).data).toMatchObject([{ status: 'completed', counts: { memory_facts: 1 } }]);
  expect((await facts.list()).data.map(({ content }) => content)).toEqual(left);
});

const AsyncFunction = (async () => {}).constructor;

test.each(['audit-and-compliance', 'monitoring', 'ratings-and-test-sets', 'retention', 'webhooks'])(
  'the server accepts every call in the fragments of %s.md',
  async (page) => {
    const { runs } = kindgi.client;
    const run = await runs.begin({ agent: 'support', input: 'Can I return it?' });
    const output = { response: 'Within a week.' };
    if (page !== 'monitoring') await runs.end(run.id, { status: 'completed', output });
    const given = { kindgi: kindgi.client, run, output, yourAgent: () => output, yourScore: () => 1 };
    // Whole programs start with a comment, and have tests of their own.
    const fragments = read(`docs/${page}.md`).match(/(?<=```ts\n)(?!\/\/|import).*?(?=```)/gs);
    expect(fragments).not.toBeNull();
    for (const fragment of fragments)
      await AsyncFunction(...Object.keys(given), fragment)(...Object.values(given));
  },
);

test('every error that the manual names has the status that it gives', () => {
  const pages = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'));
  const named = pages.flatMap((page) => [...read(`docs/${page}`).matchAll(/\b([45]\d\d)\s`([a-z-]+)`/g)]);
  expect(named.length).toBeGreaterThan(0);
  const wrong = named.filter(([, status, code]) => new ApiError(code, '').status !== Number(status));
  expect(wrong.map(([text]) => text)).toEqual([]);
});

test('the page on erasing explains every count that an erasure reports', async () => {
  const { erasures } = kindgi.client.memory;
  const { counts } = await erasures.wait((await erasures.create({ conversationId: 'none' })).id);
  const explained = read('docs/erasing.md')
    .split('### The counts')[1]
    .match(/(?<=`)\w+(?=`)/g);
  expect(explained.toSorted()).toEqual(
    [...Object.keys(counts), 'memory_facts_review', 'audit_events_held'].sort(),
  );
});
