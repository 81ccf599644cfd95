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
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { begin, erase, participant, refusal, remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { MINUTE } from '../clock.ts';
import { readSettings } from '../index.ts';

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

test('a torn last line does not stop the start, and a damaged one is reported and hides no other', async () => {
  await remember(t.kindgi, 'ada', 'x');
  const { id } = await erase(t.kindgi, participant('bob'));
  await t.server.stop();
  const torn = files().at(-1);
  appendFileSync(torn, '{"tenantId":"0193');
  await t.restart();
  expect((await t.kindgi.doctor.report()).ledgerProblem).toBeUndefined();

  const lost = { ...entriesOf(id).at(-1), id: crypto.randomUUID() };
  appendFileSync(torn, `\r\n${JSON.stringify(lost)}`);
  await t.restart();
  expect((await t.kindgi.doctor.report()).ledgerProblem).toContain('damaged line');
  expect((await t.kindgi.memory.erasures.get(lost.id)).status).toBe('completed');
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
