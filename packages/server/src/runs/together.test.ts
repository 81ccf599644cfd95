import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { all, begin, refusal, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';

const t = useServer();
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const said = (content) => ({ status: 'completed', records: [{ type: 'message', role: 'user', content }] });
const contents = async ({ agent }) =>
  (await all(t.kindgi.conversations.messages(agent.conversationId))).map(({ content }) => content);

test('turns that come together share commits, and each keeps its own records', async () => {
  const runs = await times(40, (index) => turn(t.kindgi, { participantId: `p${index}` }, `text ${index}`));
  for (const [index, run] of runs.entries()) {
    expect(await contents(run)).toEqual([`text ${index}`, `You said text ${index}`]);
    expect(await t.kindgi.runs.get(run.id)).toMatchObject({ output: { response: `You said text ${index}` } });
    expect(await t.kindgi.conversations.get(run.agent.conversationId)).toMatchObject({
      participantId: `p${index}`,
    });
  }
  const { commits } = await t.server.database.one(
    sql`select count(distinct xmin::text) as commits from kernel_runs where tenant_id = ${t.tenantId}`,
  );
  expect(commits).toBeLessThan(runs.length);
});

test("a refusal among them is its caller's alone, and the others are stored once", async () => {
  const runs = await times(20, () => begin(t.kindgi));
  const forged = {
    status: 'completed',
    records: [...said('lost').records, { type: 'journal', kind: 'run.failed' }],
  };
  const outcomes = await times(20, (index) =>
    refusal(t.kindgi.runs.end(runs[index].id, index % 7 ? said('kept') : forged)),
  );
  expect(outcomes).toEqual(runs.map((_, index) => (index % 7 ? 'not refused' : '400 bad-input')));
  expect(await Promise.all(runs.map(contents))).toEqual(runs.map((_, index) => (index % 7 ? ['kept'] : [])));
  const decisions = await all(t.kindgi.audit.authz.list({ action: 'runs.end' }));
  expect(decisions).toHaveLength(20);
});

test('of several ends of one run, one wins', async () => {
  const run = await begin(t.kindgi);
  const outcomes = await times(8, (index) =>
    refusal(t.kindgi.runs.end(index % 2 ? run.id : run.id.toUpperCase(), { status: 'completed' })),
  );
  expect(outcomes.sort()).toEqual([...Array(7).fill('409 run-already-terminal'), 'not refused']);
});

test('turns in one conversation are all counted, and their messages numbered without a gap', async () => {
  const { conversationId } = (await turn(t.kindgi, { participantId: 'ada' })).agent;
  await times(12, () => turn(t.kindgi, { conversationId }));
  expect((await t.kindgi.conversations.get(conversationId)).turnCount).toBe(13);
  const messages = await all(t.kindgi.conversations.messages(conversationId));
  expect(messages.map(({ sequence }) => sequence)).toEqual([...Array(26).keys()]);
});

test('copies of one request under one key begin one run', async () => {
  const options = { idempotencyKey: randomUUID(), maxRetries: 0 };
  await times(8, () => refusal(t.kindgi.runs.begin({ flow: 'once', input: {} }, options)));
  expect(await all(t.kindgi.runs.list())).toHaveLength(1);
});

test("JSON's null stays apart from nothing", async () => {
  const [withNull, without] = await times(2, () => begin(t.kindgi, { input: null }));
  const records = [{ type: 'snapshot', state: null }];
  await Promise.all([
    t.kindgi.runs.end(withNull.id, { status: 'completed', output: null, records }),
    t.kindgi.runs.end(without.id, { status: 'failed', failureMessage: 'no' }),
  ]);
  expect((await t.kindgi.runs.get(withNull.id)).output).toBe(null);
  expect(await t.kindgi.runs.get(without.id)).not.toHaveProperty('output');
});

test('repeats of a finished request, together or with a bad body, get their own answers and spoil no later call', async () => {
  const key = { idempotencyKey: 'once' };
  const begin = (body = { flow: 'f', input: 1 }) => t.kindgi.runs.begin(body, key);
  const first = await begin();
  const repeats = await Promise.allSettled([begin(), begin(), begin()]);
  expect(
    repeats
      .map(({ value, reason }) => value?.id ?? reason.error.serverCode)
      .filter((outcome) => outcome !== first.id && outcome !== 'idempotency-key-in-flight'),
  ).toEqual([]);
  expect(await refusal(begin({ flow: 'f', agent: 'a', input: 1 }))).toMatch(/idempotency-key-body-mismatch/);
  expect((await t.kindgi.runs.list()).data).toEqual([first]);
});
