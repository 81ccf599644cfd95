import { expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { buildSet, judge } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';

const t = useServer();
const cases = (version = '1') => all(t.kindgi.evalSuites.cases('answers', version, { limit: 2 }));
const compare = async () =>
  (await t.kindgi.evalSuites.run('answers', { agentRef: { agentId: 'support' } })).runId;
const propose = (draft, hypothesis = 'It is shorter.') =>
  t.kindgi.proposals.create('answers', '1', { draft, hypothesis });

async function judgedTurn(participantId, text = participantId, more = {}) {
  const { id } = await turn(t.kindgi, { participantId }, text);
  await judge(t.kindgi, id, more);
  return id;
}

test("a person's case and their reasons on other cases go from a test set, and the rest of it stays", async () => {
  const ada = await judgedTurn('ada', 'lemurword', { reason: 'It repeats lemurword.' });
  const bob = await judgedTurn('bob', 'hello', { reason: 'Polite.' });
  await judge(t.kindgi, bob, { participantId: 'ada', verdict: 'no', reason: 'lemurword' });
  await judgedTurn('eve');
  await buildSet(t.kindgi);
  const [adas, bobs, eves] = await cases();
  expect(bobs.items[0].reasons).toHaveLength(2);

  await erase(t.kindgi, participant('ada'));

  expect(await cases()).toEqual([
    { caseId: ada, subject: adas.subject, erased: true, input: null, output: null, items: [] },
    { ...bobs, items: [{ ...bobs.items[0], reasons: [{ verdict: 'yes', reason: 'Polite.' }] }] },
    eves,
  ]);
  expect(await rowsHolding(t.server.database, 'lemurword')).toEqual([]);
  expect((await buildSet(t.kindgi, '2')).caseCount).toBe(2);
});

test('a set takes the newest runs up to its limit, and a version is built once', async () => {
  const ids = [await judgedTurn('a'), await judgedTurn('b'), await judgedTurn('c')];
  await t.kindgi.judgments.unregister((await judge(t.kindgi, (await turn(t.kindgi, {})).id)).id);
  await judge(t.kindgi, (await turn(t.kindgi, { flow: 'support' })).id);

  const built = await t.kindgi.evalSuites.fromJudgments('answers', {
    version: '1',
    agentId: 'support',
    maxCases: 2,
  });

  expect(built).toMatchObject({ caseCount: 2, truncated: true });
  expect((await cases()).map(({ caseId }) => caseId)).toEqual(ids.slice(1));
  expect(await refusal(buildSet(t.kindgi))).toBe('409 already-registered');
});

test('a run whose input was null is not taken for an erased one', async () => {
  const { id } = await begin(t.kindgi, { input: null });
  await t.kindgi.runs.end(id, { status: 'completed', output: null });
  await judge(t.kindgi, id, { item: { key: 'constructor' } });
  await buildSet(t.kindgi);
  const runId = await compare();
  await t.kindgi.evalRuns.record(runId, { results: [{ caseId: id, score: 1, output: null }] });

  expect(await cases()).toMatchObject([{ input: null, items: [{ yes: 1, reasons: [] }] }]);
  expect((await t.kindgi.evalRuns.results(runId)).data).toEqual([{ caseId: id, score: 1, output: null }]);
});

test("a comparison's summary leaves out an erased case and counts it, also when the erasure comes later", async () => {
  const [ada, bob, eve, joe] = [
    await judgedTurn('ada'),
    await judgedTurn('bob', 'hello', { verdict: 'no' }),
    await judgedTurn('eve'),
    await judgedTurn('joe'),
  ];
  await buildSet(t.kindgi);
  const [runId, late] = [await compare(), await compare()];
  const results = [
    { caseId: ada, score: 0, output: 'tapirword', note: 'tapirword' },
    { caseId: bob, score: 1, output: 'hi' },
    { caseId: eve, error: 'It timed out.' },
  ];
  await t.kindgi.evalRuns.record(runId, { results });
  const { summary } = (await t.kindgi.evalRuns.end(runId)).result;
  expect(summary).toMatchObject({
    status: 'partial',
    cases: 4,
    errors: 1,
    stopped: 1,
    metrics: { baseline: 0.5, candidate: 0.5 },
  });
  expect(summary).not.toHaveProperty('erased');
  expect(await refusal(t.kindgi.evalRuns.record(runId, { results }))).toBe('409 run-already-terminal');

  await erase(t.kindgi, participant('ada'));

  expect((await t.kindgi.evalRuns.get(runId)).result).toEqual({
    summary: { ...summary, cases: 3, erased: 1, metrics: { baseline: 0, candidate: 1 } },
    perCase: [
      { caseId: ada, erased: true },
      { caseId: bob, baseline: 0, score: 1 },
      { caseId: eve, baseline: 1, failed: true },
      { caseId: joe, baseline: 1 },
    ],
  });
  expect(await all(t.kindgi.evalRuns.results(runId, { limit: 1 }))).toEqual([
    { caseId: ada, erased: true },
    ...results.slice(1),
  ]);
  expect(await t.kindgi.evalRuns.record(late, { results })).toEqual({ recorded: 2, erased: 1 });
  expect(await rowsHolding(t.server.database, 'tapirword')).toEqual([]);
});

test('a result that does not fit is refused by its place, and none of the request is stored', async () => {
  const caseId = await judgedTurn('ada');
  await buildSet(t.kindgi);
  const runId = await compare();
  const stranger = await judgedTurn('bob');
  for (const bad of [
    { caseId: stranger, score: 1 },
    { caseId: caseId.toUpperCase(), score: 0 },
    { caseId },
  ]) {
    await expect(t.kindgi.evalRuns.record(runId, { results: [{ caseId, score: 1 }, bad] })).rejects.toThrow(
      'results[1]',
    );
  }
  expect((await t.kindgi.evalRuns.end(runId)).status).toBe('failed');
});

test('an unregistered set can be reinstated until it is purged, with its comparisons and proposals', async () => {
  const caseId = await judgedTurn('ada', 'hello', { reason: 'Polite.' });
  await buildSet(t.kindgi);
  const runId = await compare();
  await t.kindgi.evalRuns.record(runId, { results: [{ caseId, score: 1, note: 'quollword' }] });
  await propose('quollword');
  await buildSet(t.kindgi, '2');
  const second = await cases('2');
  await t.kindgi.registry.register('eval_suite', { id: 'by-hand', version: '1.0.0', spec: {} });
  await t.kindgi.registry.unregister('eval_suite', 'by-hand', { version: '1.0.0' });
  await keep(t.kindgi, 'eval_suite', 0);

  await t.kindgi.evalSuites.unregister('answers', '1');
  expect(await refusal(t.kindgi.evalRuns.get(runId))).toBe('404 eval-run-not-found');
  expect((await t.kindgi.evalSuites.reinstate('answers', '1')).wasTombstoned).toBe(true);
  expect(await cases()).toEqual(second);
  await t.kindgi.evalSuites.unregister('answers', '1');

  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(2);
  expect(await refusal(t.kindgi.evalSuites.reinstate('answers', '1'))).toBe('404 eval-suite-not-found');
  expect(await rowsHolding(t.server.database, 'quollword')).toEqual([]);
  const copies = (await rowsHolding(t.server.database, caseId, runId)).filter((row) =>
    row.startsWith('eval_'),
  );
  expect(copies.map((row) => row.split(' ')[0]).sort()).toEqual(['eval_case_reasons', 'eval_cases']);
  expect(await cases('2')).toEqual(second);
});

test('a draft that quotes any text of a case is refused, and a quote is cut from a hypothesis', async () => {
  const said = 'My sister Nora was taken to hospital on Friday';
  const reason = 'It never asked how long her sister would stay';
  const note = 'The new answer names the ward that she is on';
  const caseId = await judgedTurn('ada', said, { reason });
  const { id } = await begin(t.kindgi, {
    input: { name: 'Nora Lind', born: 1980, street: 'Elm Row 4', city: 'Leeds', ward: 'B' },
  });
  await t.kindgi.runs.end(id, { status: 'completed', output: { response: 'ok' } });
  await judge(t.kindgi, id);
  await buildSet(t.kindgi);
  await t.kindgi.evalRuns.record(await compare(), { results: [{ caseId, score: 1, note }] });

  const fields = [
    'Nora Lind, 1980, Elm Row 4, Leeds, B',
    '{"name":"Nora Lind","born":1980,"street":"Elm Row',
  ];
  for (const quote of [said.toUpperCase().replaceAll(' ', '_'), reason, note, ...fields])
    expect(await refusal(propose(`For example: ${quote}.`))).toBe('400 draft-quotes-case');

  const proposal = await propose(
    'Say "my sister Nora was taken to hospital" back.',
    `One wrote "${said}!", and got no help.`,
  );
  expect(proposal).toMatchObject({
    hypothesis: 'One wrote "[quote removed]!", and got no help.',
    quotesCut: 1,
  });
  expect((await t.kindgi.proposals.list('answers', '1')).data).toEqual([proposal]);
});

test('a quote is found in the last case of a set that takes several reads', async () => {
  await Promise.all(Array.from({ length: 51 }, () => judgedTurn(undefined, 'hello')));
  const caseId = await judgedTurn('ada', 'one two three four five six seven eight');
  await buildSet(t.kindgi);
  await expect(propose('one two three four five six seven eight')).rejects.toThrow(caseId);
});

test("a comparison's run must say which case it replays, and is then erased with it", async () => {
  const caseId = await judgedTurn('ada');
  await buildSet(t.kindgi);
  const evalRunId = await compare();
  expect(await refusal(begin(t.kindgi, { evalRunId }))).toBe('400 bad-input');
  await turn(t.kindgi, { evalRunId, replayOf: caseId }, 'copiedword');
  await erase(t.kindgi, participant('ada'));
  expect(await rowsHolding(t.server.database, 'copiedword')).toEqual([]);
});
