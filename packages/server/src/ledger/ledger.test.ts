import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { MINUTE } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { readSettings } from '../index.ts';
import { withChecksum } from './checksum.ts';

const parent = mkdtempSync(join(tmpdir(), 'kindgi-ledger-'));
const folder = join(parent, 'ledger');
afterAll(() => rmSync(parent, { recursive: true }));
const t = useServer({ KINDGI_ERASURE_LEDGER_EXPORT: `local:${folder}` });

const files = () =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
const text = () =>
  files()
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
const entriesOf = (id) =>
  text()
    .split('\n')
    .filter((line) => line.includes(id))
    .map((line) => JSON.parse(line));

test('an erasure is in the ledger by its 202, naming nobody, and its completion follows', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada-77' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada-77'));
  expect(entriesOf(id)).toMatchObject([
    { tenantId: t.tenantId, selectorHmac: expect.any(String), status: 'pending' },
  ]);
  await t.kindgi.runs.end(run.id, { status: 'completed' });
  const { completedAt } = await t.kindgi.memory.erasures.wait(id);
  await expect.poll(() => entriesOf(id).at(-1)).toMatchObject({ status: 'completed', completedAt });
  expect(text()).not.toContain('ada-77');
});

test('so is one that a rejected review starts, and one that a replay brings', async () => {
  const { erasures } = t.kindgi.memory;
  const source = await remember(t.kindgi, 'ada', 'x');
  const derived = await remember(t.kindgi, 'bob', 'y', { derivedFrom: [source.id] });
  await erase(t.kindgi, participant('ada'));
  const [review] = (await t.kindgi.approvals.list({ status: 'pending' })).data;
  await t.kindgi.approvals.decide(review.id, { decision: 'reject' });
  const ledgered = text();
  expect(ledgered).toContain((await erasures.lookup({ factId: derived.id }))[0].id);

  const elsewhere = { ...(await erasures.export())[0], id: crypto.randomUUID() };
  await erasures.replay([elsewhere]);
  expect(entriesOf(elsewhere.id)).toHaveLength(1);
});

test('with nothing missing, neither time nor a restart writes anything', async () => {
  await Promise.all(['a', 'b', 'c', 'd'].map((who) => erase(t.kindgi, participant(who))));
  await t.advance(MINUTE);
  const before = text();
  await t.advance(MINUTE);
  await t.restart();
  expect(text()).toBe(before);
});

test('a missing folder is noticed, and filled again from the database', async () => {
  const { id } = await erase(t.kindgi, participant('ada'));
  await t.advance(MINUTE);
  rmSync(folder, { recursive: true });
  await t.advance(MINUTE);
  expect((await t.kindgi.doctor.report()).ledgerProblem).toContain('is gone');
  await t.restart();
  expect(entriesOf(id)).toMatchObject([{ status: 'completed' }]);
  expect((await t.kindgi.doctor.report()).ledgerProblem).toBeUndefined();
});

const linesOf = (entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

/** A new file with two erasures, in two lines each, which the database has read. */
async function twoErasures() {
  await t.restart();
  const ids = [];
  for (const who of ['ada', 'bo']) {
    await remember(t.kindgi, who, 'x');
    ids.push((await erase(t.kindgi, participant(who))).id);
  }
  await t.server.stop();
  // The periodic comparison may have written an entry once more.
  const entries = ids.flatMap((id) => [entriesOf(id)[0], entriesOf(id).at(-1)]);
  const [path, original] = [files().at(-1), linesOf(entries)];
  writeFileSync(path, original);
  await t.restart();
  return { ids, path, original };
}

/** Takes the erasures, and the knowledge of their file, out of the database, as a restore does. */
async function stopAndLose({ ids, path }) {
  await t.restart({ KINDGI_PASSIVE: 'on' });
  await t.server.database.query(sql`
    with forgotten as (delete from ledger_bookmarks where file = ${basename(path)})
    delete from erasures where id = any(${ids}::uuid[])`);
  await t.server.stop();
  t.environment.KINDGI_PASSIVE = 'off';
}

const listedIds = async () => (await all(t.kindgi.memory.erasures.list())).map(({ id }) => id).reverse();
const problem = async () => (await t.kindgi.doctor.report()).ledgerProblem;
const changeLine = (number, change) => (text) =>
  text
    .split('\n')
    .map((line, place) => (place === number - 1 ? change(line) : line))
    .join('\n');
const otherHash = (line) => line.replace(/(?<="selectorHmac":")./, (digit) => (digit === '0' ? '1' : '0'));

test('after a restore, damage stops the start by file and line, until the file is put back', async () => {
  const ledger = await twoErasures();
  const { path, original } = ledger;
  await stopAndLose(ledger);
  for (const [line, damage] of [
    [2, changeLine(2, (text) => '\0'.repeat(text.length))],
    [3, changeLine(3, otherHash)],
    [4, (text) => `${text.slice(0, -1)}x`],
    [1, (text) => text.replaceAll('\n', '\r')],
  ]) {
    writeFileSync(path, damage(original));
    await expect(t.restart()).rejects.toThrow(`Line ${line} of ${path} is damaged`);
  }
  writeFileSync(path, original);
  await t.restart();
  expect([await listedIds(), await problem()]).toEqual([ledger.ids, undefined]);
});

test('with the damaged line deleted, the server starts, and its other line brings the erasure back', async () => {
  const ledger = await twoErasures();
  await stopAndLose(ledger);
  writeFileSync(ledger.path, ledger.original.replace(/.*\n/, ''));
  await t.restart();
  expect(await listedIds()).toEqual(ledger.ids);
});

test('after a restore, a file that a failed copy has left empty stops the start', async () => {
  const ledger = await twoErasures();
  await stopAndLose(ledger);
  writeFileSync(ledger.path, '');
  await expect(t.restart()).rejects.toThrow(`${ledger.path} is empty`);
  writeFileSync(ledger.path, ledger.original);
  await t.restart();
  expect([await listedIds(), await problem()]).toEqual([ledger.ids, undefined]);
});

test('a torn last line, and the line ends and byte order mark of an editor, cost no erasure', async () => {
  const ledger = await twoErasures();
  await stopAndLose(ledger);
  writeFileSync(ledger.path, `\uFEFF${ledger.original.replaceAll('\n', '\r\n')}\r\n{"tenantId":"0193`);
  await t.restart();
  expect([await listedIds(), await problem()]).toEqual([ledger.ids, undefined]);
});

test('damage to what the database is known to have stops nothing, and a refill writes that entry again', async () => {
  const { ids, path, original } = await twoErasures();
  await t.server.stop();
  writeFileSync(path, changeLine(2, otherHash)(original));
  await t.restart();
  rmSync(files()[0]);
  await t.restart();
  expect(entriesOf(ids[0])).toHaveLength(3);
  rmSync(path);
  await t.restart();
});

test('damage under a running server is reported, and stops requests only when the database has lost something', async () => {
  const { ids, path, original } = await twoErasures();
  appendFileSync(path, 'not an entry\n');
  await t.advance(MINUTE);
  expect(await problem()).toContain(`Line 5 of ${path} is damaged`);

  await t.server.database.query(sql`
    with forgotten as (delete from ledger_bookmarks) delete from erasures where id = ${ids[0]}`);
  await t.advance(MINUTE);
  expect(await refusal(t.kindgi.memory.facts.list())).toBe('503 ledger-unavailable');
  expect(await (await t.fetch('/ready')).json()).toEqual({ ok: false, database: 'unchecked' });
  writeFileSync(path, original);
  expect((await t.fetch('/ready')).status).toBe(200);
  expect([await listedIds(), await problem()]).toEqual([ids, undefined]);
});

test("an edit above a backup's bookmark hides no entry below it", async () => {
  const { ids, path, original } = await twoErasures();
  const [, ...lines] = original.split('\n');
  const { checksum: _, ...entry } = JSON.parse(lines[1]);
  const later = [1, 2].map(() => withChecksum({ ...entry, id: crypto.randomUUID() }));
  await t.server.stop();
  writeFileSync(path, lines.join('\n') + linesOf(later));
  await t.restart();
  expect((await listedIds()).sort()).toEqual([...ids, ...later.map(({ id }) => id)].sort());
});

test("while the ledger can't be written there is no 202, the erasure goes on, and a retry gets it in", async () => {
  await t.advance(MINUTE);
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, 'not a folder');
  const create = () => t.kindgi.memory.erasures.create(participant('ada'), { idempotencyKey: 'once' });
  expect([await refusal(create()), await refusal(create())]).toEqual([
    '503 ledger-unavailable',
    '503 ledger-unavailable',
  ]);
  rmSync(folder);
  renameSync(`${folder}.away`, folder);
  const { id } = await create();
  expect(entriesOf(id)).not.toEqual([]);
  expect((await t.kindgi.memory.erasures.list()).data).toHaveLength(1);
});

test('a ledger made under another key stops the start, with the reason', async () => {
  const { KINDGI_ERASURE_LEDGER_KEY } = t.environment;
  await erase(t.kindgi, participant('ada'));
  await expect(t.restart({ KINDGI_ERASURE_LEDGER_KEY: randomBytes(32).toString('base64') })).rejects.toThrow(
    /made under another ledger key/,
  );
  await t.restart({ KINDGI_ERASURE_LEDGER_KEY });
});

test.each(['/srv/ledger', 'local:ledger', 'gcs:bucket'])(
  'KINDGI_ERASURE_LEDGER_EXPORT=%s is refused by name',
  (value) => {
    expect(() => readSettings({ KINDGI_ERASURE_LEDGER_EXPORT: value })).toThrow(
      /^KINDGI_ERASURE_LEDGER_EXPORT must be/,
    );
  },
);
