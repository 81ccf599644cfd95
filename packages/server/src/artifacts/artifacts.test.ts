import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { all, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';
import { PIECE_BYTES } from './chunks.ts';
import { MAX_FILE_BYTES } from './form.ts';

const t = useServer();

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const upload = (content, fields = {}, options = {}) =>
  t.kindgi.artifacts.upload({ file: new Blob([content]), ...fields }, options);
const download = async (blobId) =>
  Buffer.from(await new Response(await t.kindgi.artifacts.download(blobId)).arrayBuffer());
const storedRows = async () =>
  (
    await t.server.database.one(sql`
      select (select count(*) from artifacts where tenant_id = ${t.tenantId})
        + (select count(*) from artifact_chunks where tenant_id = ${t.tenantId}) as count`)
  ).count;

const part = (name) => `--edge\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n`;
const END = '\r\n--edge--\r\n';
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=edge' };

/** An upload that the test sends at its own pace. */
function openUpload(headers = {}) {
  const sending = request(`${t.server.apiUrl}/v1/artifacts`, {
    method: 'POST',
    agent: false,
    headers: { authorization: `Bearer ${t.token}`, connection: 'keep-alive', ...MULTIPART, ...headers },
  });
  const answer = once(sending, 'response')
    .then(async ([response]) => `${response.statusCode} ${(await json(response)).error?.code ?? 'stored'}`)
    .catch(() => 'cut off')
    .finally(() => sending.destroy());
  const send = (bytes) => new Promise((resolve) => sending.write(bytes, resolve));
  return { sending, send, answer };
}

test.for([0, 1, 8000, 8001, PIECE_BYTES, 2 * PIECE_BYTES + 1])(
  'a file of %i bytes comes back as it went',
  async (size) => {
    const bytes = randomBytes(size);
    const artifact = await upload(bytes, { expectedHash: sha256(bytes).toUpperCase() });
    expect(artifact).toMatchObject({
      size,
      hash: sha256(bytes),
      contentType: 'application/octet-stream',
      tags: {},
    });
    expect((await download(artifact.blobId)).equals(bytes)).toBe(true);
  },
);

test("the name and type are the file's own unless given", async () => {
  const file = new File(['a;b'], '"Übersicht" 概要\r\n100%20.csv', { type: 'text/csv' });
  expect(await t.kindgi.artifacts.upload({ file })).toMatchObject({
    name: file.name,
    contentType: 'text/csv',
  });
});

test('any name stays text in the headers', async () => {
  const character = fc.constantFrom(...'a"\'\\;=%*(), /<>é😀\t', '\r\n');
  const names = fc.string({ unit: character, minLength: 1, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(names, async (name) => {
      const { headers } = await t.fetch(`/v1/artifacts/${(await upload('', { name })).blobId}`);
      expect(decodeURIComponent(headers.get('x-kindgi-blob-name'))).toBe(name);
      expect(headers.get('content-disposition')).toMatch(/^attachment; filename\*=UTF-8''[\w%.!~-]+$/);
    }),
    { seed: 3, numRuns: 15 },
  );
});

test.for(['GET', 'HEAD'])('%s of a stored page describes it, and does not let it run', async (method) => {
  const page = '<script>document.title = "ran"</script>';
  const { blobId, hash } = await upload(page, { contentType: 'text/html' });
  const response = await t.fetch(`/v1/artifacts/${blobId}`, { method });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/html',
    'content-length': String(page.length),
    'x-kindgi-blob-hash': hash,
    'content-disposition': expect.stringMatching(/^attachment/),
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });
  expect(await response.text()).toBe(method === 'GET' ? page : '');
});

test('lists are newest first, and narrow by run and by tags', async () => {
  const run = await turn(t.kindgi, {});
  await upload('', { name: 'a', tags: { 'report.kind': 'x=y', team: 'red' }, ownerRunId: run.id });
  await upload('', { name: 'b', tags: { team: 'red' } });
  await upload('', { name: 'c' });
  const names = async (query) => (await all(t.kindgi.artifacts.list(query))).map(({ name }) => name).join('');
  expect(await names({ limit: 1 })).toBe('cba');
  expect(await names({ ownerRunId: run.id })).toBe('a');
  expect(await names({ tag: 'team=red' })).toBe('ba');
  expect(await names({ tag: 'report.kind=x=y' })).toBe('a');
  expect(await names({ 'tag.team': 'red', 'tag.report.kind': 'x=y' })).toBe('a');
  expect(await names({ 'tag.team': 'red', tag: 'team=blue' })).toBe('');
  for (const query of [
    { tag: 'team' },
    { 'tags.team': 'red' },
    { 'tag.team': '\0' },
    { 'tag.team': ['a', 'b'] },
  ])
    expect(await refusal(names(query))).toBe('400 bad-input');
});

test('a deleted artifact leaves lists and reads at once, and another tenant never saw it', async () => {
  const { blobId } = await upload('minutes');
  const { artifacts: other } = (await t.newTenant()).kindgi;
  expect(await refusal(other.download(blobId))).toBe('404 blob-not-found');
  expect(await refusal(other.delete(blobId))).toBe('404 blob-not-found');
  expect(await t.kindgi.artifacts.delete(blobId)).toEqual({ blobId, deleted: true });
  expect(await t.kindgi.artifacts.delete(blobId)).toEqual({ blobId, deleted: false });
  expect(await refusal(download(blobId))).toBe('404 blob-not-found');
  expect((await t.kindgi.artifacts.list()).data).toEqual([]);
});

test('an upload repeated under its key is stored once, and is gone after an erasure', async () => {
  const { id: ownerRunId } = await turn(t.kindgi, { participantId: 'ana' });
  const send = (content) => upload(content, { ownerRunId }, { idempotencyKey: 'once' });
  const first = await send('minutes');
  expect(await send('minutes')).toEqual(first);
  expect(await refusal(send('other minutes'))).toBe('409 idempotency-key-body-mismatch');
  expect((await t.kindgi.artifacts.list()).data).toEqual([first]);
  await erase(t.kindgi, participant('ana'));
  expect(await refusal(send('minutes'))).toBe('410 record-gone');
});

test.for([
  [{ expectedHash: sha256('other') }, 'blob-hash-mismatch', 'expectedHash'],
  [{ ownerRunID: 'x' }, 'bad-input', 'ownerRunID'],
  [{ ownerRunId: '' }, 'bad-input', 'ownerRunId'],
  [{ ownerRunId: '019b7e52-1a07-7c35-b4e8-60d2f9a1c573' }, 'run-not-found', 'no run'],
  [{ projectId: 'another' }, 'scope-mismatch', 'projectId'],
  [{ tags: 'team=red' }, 'bad-input', 'tags'],
  [{ tags: { pages: 3 } }, 'bad-input', 'tags.pages'],
  [{ tags: { long: 'x'.repeat(20_000) } }, 'bad-input', 'tags'],
  [{ name: 'a\0b' }, 'bad-input', 'name'],
  [{ name: 'x'.repeat(256) }, 'bad-input', 'name'],
  [{ contentType: 'text/html\r\nset-cookie: a=b' }, 'bad-input', 'contentType'],
  [{ file: undefined, name: 'a' }, 'bad-input', 'file'],
])('bad upload %# is refused by name, and stores nothing', async ([fields, serverCode, named]) => {
  await expect(upload(randomBytes(300_000), fields)).rejects.toMatchObject({
    error: { serverCode, message: expect.stringContaining(named) },
  });
  expect(await storedRows()).toBe(0);
});

test('a body that is not a whole form with one file is a 400', async () => {
  const whole = `${part('name')}a\r\n${part('file')}minutes${END}`;
  const cuts = Array.from({ length: whole.length - '--\r\n'.length }, (_, length) => whole.slice(0, length));
  const post = (body, headers) => t.fetch('/v1/artifacts', { method: 'POST', body, headers });
  for (const body of [...cuts, `${part('file')}a\r\n${part('file')}b${END}`])
    expect((await post(body, MULTIPART)).status, body).toBe(400);
  for (const type of ['application/json', 'multipart/form-data', 'multipart/form-data; charset=utf-8'])
    expect((await post(whole, { 'content-type': type })).status).toBe(400);
  expect(await storedRows()).toBe(0);
  expect((await post(whole, MULTIPART)).status).toBe(201);
});

test('a file over the limit is refused, before it is sent if its length is declared', async () => {
  const declared = openUpload({ 'content-length': 2 * MAX_FILE_BYTES });
  await declared.send(part('file'));
  expect(await declared.answer).toBe('413 artifact-too-large');
  expect(await refusal(upload(Buffer.alloc(MAX_FILE_BYTES + 1)))).toBe('413 artifact-too-large');
  expect(await storedRows()).toBe(0);
});

test('an upload that is cut off leaves nothing', async () => {
  const { sending, send } = openUpload();
  await send(part('file'));
  await send(randomBytes(8 * PIECE_BYTES));
  expect(await storedRows()).toBe(0);
  sending.destroy();
  await t.restart();
  expect(await storedRows()).toBe(0);
});

test('a slow upload holds up no erasure of its run, and is then refused', async () => {
  const run = await turn(t.kindgi, { participantId: 'ana' });
  const { sending, send, answer } = openUpload();
  await send(`${part('file')}${'zebraword '.repeat(200_000)}`);
  expect(await erase(t.kindgi, participant('ana'))).toMatchObject({ status: 'completed' });
  sending.end(`\r\n${part('ownerRunId')}${run.id}${END}`);
  expect(await answer).toBe('410 run-erased');
  expect(await storedRows()).toBe(0);
});

test('uploads that race an erasure of their run are refused or erased', async () => {
  for (let round = 0; round < 5; round++) {
    const { id: ownerRunId } = await turn(t.kindgi, { participantId: 'ana' });
    const uploads = [1, 10_000, 60_000].map((times) =>
      refusal(upload('zebraword '.repeat(times), { ownerRunId })),
    );
    await uploads[round % 2];
    await erase(t.kindgi, participant('ana'));
    for (const outcome of await Promise.all(uploads))
      expect(outcome).toMatch(/^(not refused|410 run-erased)$/);
    expect(await storedRows()).toBe(0);
  }
});

test("an erasure deletes its runs' artifacts, hash and all, and ends a stalled download in an error", async () => {
  const runs = await Promise.all(['ana', 'ben'].map((participantId) => turn(t.kindgi, { participantId })));
  const theirs = await upload(Buffer.alloc(30 * 1024 * 1024, 'zebraword'), { ownerRunId: runs[0].id });
  const kept = await upload('wombatword', { ownerRunId: runs[1].id });
  const stalled = await t.fetch(`/v1/artifacts/${theirs.blobId}`);

  expect((await erase(t.kindgi, participant('ana'))).counts.artifacts).toBe(1);
  await expect(stalled.arrayBuffer()).rejects.toThrow();
  expect(await rowsHolding(t.server.database, 'zebraword', theirs.hash)).toEqual([]);
  expect(String(await download(kept.blobId))).toBe('wombatword');
});

const purgeAtOnce = (domain) =>
  t.kindgi.policies.publish({
    id: domain,
    version: '1.0.0',
    kind: 'retention',
    spec: { domain, graceSeconds: 0, mode: 'purge' },
  });

test('a sweep purges deleted artifacts with their bytes, large ones a few at a time', async () => {
  const kept = await upload('wombatword');
  for (let count = 0; count < 3; count++) await t.kindgi.artifacts.delete((await upload('zebraword')).blobId);
  await t.server.database.query(
    sql`update artifacts set size = ${0.6 * MAX_FILE_BYTES} where tenant_id = ${t.tenantId} and deleted_at is not null`,
  );
  await purgeAtOnce('artifact');

  expect((await t.kindgi.retention.sweep()).perDomain).toMatchObject([
    { domain: 'artifact', purged: 3, remaining: 0 },
  ]);
  const batches = await t.server.database.query(
    sql`select outcome from audit_events where tenant_id = ${t.tenantId} and kind = 'retention:purge'`,
  );
  expect(batches).toEqual(Array(3).fill({ outcome: 'succeeded' }));
  expect(await rowsHolding(t.server.database, 'zebraword')).toEqual([]);
  expect(String(await download(kept.blobId))).toBe('wombatword');
});

test('an artifact outlives its purged run, and an erasure still finds it', async () => {
  const run = await turn(t.kindgi, { participantId: 'ana' });
  const { blobId } = await upload('zebraword', { ownerRunId: run.id });
  await purgeAtOnce('run');
  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(1);
  expect(String(await download(blobId))).toBe('zebraword');
  await erase(t.kindgi, participant('ana'));
  expect(await storedRows()).toBe(0);
});
