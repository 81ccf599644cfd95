import { expect, test } from 'vitest';
import { erase, participant, turn } from '../../testing/actions.ts';
import { dump, rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { buildSet, judge } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';

const t = useServer();
const tablesHolding = async (word) =>
  new Set((await rowsHolding(t.server.database, word)).map((row) => row.split(' ')[0]));
const OUTLIVING = [
  'judgments',
  'judged_runs',
  'eval_cases',
  'eval_case_reasons',
  'eval_results',
  'cost_records',
];

async function plantTwo(who) {
  for (const participantId of [who, `spared-${who.toUpperCase().split('').join('.')}`])
    await plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId, text: `word ${participantId}` });
  await keep(t.kindgi, 'run', 0);
}

const sparedRows = async () =>
  (await dump(t.server.database)).filter((row) => row.includes(t.tenantId) && row.includes('spared-')).sort();

test('erase, then sweep: nothing of the person is left at either step', async () => {
  await plantTwo('gecko');
  await erase(t.kindgi, participant('gecko'));
  expect(await tablesHolding('gecko')).toEqual(new Set());

  expect((await t.kindgi.retention.sweep()).totalPurged).toBeGreaterThan(0);
  expect(await tablesHolding('gecko')).toEqual(new Set());
  expect([...(await tablesHolding('spared-G'))]).toEqual(expect.arrayContaining(OUTLIVING));
});

test("sweep the runs away, then erase: what outlived them goes, and nobody else's does", async () => {
  await plantTwo('heron');
  await t.kindgi.retention.sweep();
  const outlived = await tablesHolding('heron');
  expect([...outlived]).toEqual(expect.arrayContaining(OUTLIVING));
  for (const table of ['observations', 'webhook_deliveries', 'judging_queue'])
    expect(outlived).not.toContain(table);
  const before = await sparedRows();

  await erase(t.kindgi, participant('heron'));

  expect(await tablesHolding('heron')).toEqual(new Set());
  expect(await sparedRows()).toEqual(before);
});

test('a case copied after its run was purged is erased, though its judgment is purged too', async () => {
  const run = await turn(t.kindgi, { flow: 'f', participantId: 'ada' });
  const child = await turn(t.kindgi, { parentRunId: run.id }, 'dingoword');
  const judgment = await judge(t.kindgi, child.id);
  await keep(t.kindgi, '*', 0);
  await t.kindgi.retention.sweep();
  await buildSet(t.kindgi);
  const { runId } = await t.kindgi.evalSuites.run('answers', { agentRef: { agentId: 'support' } });
  await t.kindgi.evalRuns.record(runId, { results: [{ caseId: child.id, score: 1, note: 'dingoword' }] });
  await t.kindgi.judgments.unregister(judgment.id);
  await t.kindgi.retention.sweep();
  await t.advance(2 * 3_600_000);
  expect(
    [...(await tablesHolding('dingoword'))].filter((table) => /^(eval|judg)/.test(table)).sort(),
  ).toEqual(['eval_cases', 'eval_results']);

  await erase(t.kindgi, participant('ada'));

  expect(await tablesHolding('dingoword')).toEqual(new Set());
});
