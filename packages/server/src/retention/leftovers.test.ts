import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin, erase, external, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { dump, rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { keep, scheduledIds } from '../../testing/retention.ts';
import { DAY, HOUR } from '../clock.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

const holding = (...needles) => rowsHolding(t.server.database, ...needles);
const end = (run, more) => t.kindgi.runs.end(run.id, { status: 'completed', ...more });
const reviews = async () =>
  (await t.kindgi.approvals.list({ status: 'pending' })).data.map(({ subjectRef }) => subjectRef.factId);
const remnants = async () =>
  (await dump(t.server.database)).filter(
    (row) =>
      row.includes(t.tenantId) && /^(ties|purge_leftovers|kernel_|memory_|agent_|conversation_)/.test(row),
  );

async function purge(...domains) {
  for (const domain of domains) await keep(t.kindgi, domain, 0);
  return (await t.kindgi.retention.sweep()).totalPurged;
}

test.for([[['run']], [['memory', 'conversation']], [['*', 'memory', 'conversation']]])(
  "after a sweep of %j, an erasure still leaves nothing of the person, and all of another's",
  async ([domains]) => {
    const plantFor = (participantId, word) =>
      plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId, text: `${word} ${participantId}` });
    await plantFor('stays-7', 'wombatword');
    await plantFor('goes-7', 'zebraword');
    expect(await purge(...domains)).toBeGreaterThan(0);
    const others = await holding('wombatword');

    expect((await erase(t.kindgi, participant('goes-7'))).status).toBe('completed');
    await t.advance(HOUR);

    expect(await holding('zebraword', 'goes-7')).toEqual([]);
    expect((await holding('wombatword')).sort()).toEqual(others.sort());
  },
);

test("a purged run's failure message is still erased from the audit trail, and then the run's row goes", async () => {
  const run = await begin(t.kindgi, { flow: 'f', subjects: [{ kind: 'external', id: 'crm-1' }] });
  await end(run, { status: 'failed', failureMessage: 'yakword' });
  await purge('run');
  expect(await holding('yakword')).toEqual([expect.stringMatching(/^audit_events/)]);
  expect(await refusal(t.kindgi.runs.get(run.id))).toBe('404 run-not-found');
  expect(await scheduledIds(t.kindgi)).toEqual([]);

  await erase(t.kindgi, external('crm-1'));
  await t.advance(HOUR);
  expect([...(await holding('yakword')), ...(await remnants())]).toEqual([]);
});

test('facts written from a purged run, or through a purged fact, still go to review', async () => {
  const { facts } = t.kindgi.memory;
  const run = await turn(t.kindgi, { flow: 'f', participantId: 'ada' });
  const generated = await remember(t.kindgi, undefined, 'a', { generatedBy: { runId: run.id } });
  const source = await remember(t.kindgi, 'ada', 'newtword', { type: 'newtword' });
  const middle = await remember(t.kindgi, undefined, 'newtword', { derivedFrom: [source.id] });
  const summary = await remember(t.kindgi, undefined, 'c', { derivedFrom: [middle.id] });
  for (const { id } of [source, middle]) await facts.delete(id);
  expect(await purge('run', 'memory')).toBe(3);
  await t.advance(HOUR);
  expect(await holding('newtword')).toEqual([]);

  await erase(t.kindgi, participant('ada'));
  expect((await reviews()).sort()).toEqual([generated.id, summary.id]);
});

test("a purged fact's review is closed and emptied", async () => {
  const source = await remember(t.kindgi, 'ada', 'a');
  await remember(t.kindgi, undefined, 'b', { derivedFrom: [source.id], retention: { keepDays: 1 } });
  await erase(t.kindgi, participant('ada'));
  await t.advance(DAY);
  expect(await purge('memory')).toBe(1);
  const { data } = await t.kindgi.approvals.list();
  expect(data.map(({ status, subjectRef }) => [status, subjectRef])).toEqual([['withdrawn', {}]]);
});

test("erasing a purged conversation still reaches its participant's work under its turns", async () => {
  const run = await begin(t.kindgi, { participantId: 'ada' });
  await turn(t.kindgi, { flow: 'step', parentRunId: run.id, participantId: 'ada' }, 'moleword');
  await end(run);
  const { conversationId } = run.agent;
  await t.kindgi.conversations.unregister(conversationId);
  await purge('conversation');
  await t.advance(HOUR);
  await erase(t.kindgi, { conversationId });
  expect(await holding('moleword')).toEqual([]);
});

test('a sweep while an erasure waits on a shared flow takes nothing from its reach', async () => {
  const flow = await begin(t.kindgi, { flow: 'batch', input: 'orcaword' });
  for (const participantId of ['ada', 'bo'])
    await turn(t.kindgi, { flow: 'step', parentRunId: flow.id, participantId });
  const erasure = await erase(t.kindgi, participant('ada'));
  expect(erasure.status).toBe('waiting-on-run');
  expect(await purge('run')).toBe(2);
  await end(flow, { output: 'orcaword' });
  await t.advance(HOUR);
  expect((await t.kindgi.memory.erasures.get(erasure.id)).status).toBe('completed');
  expect(await holding('orcaword')).toEqual([]);
});

test("ids and ties go within the hour once nothing needs them, and the person's id with them", async () => {
  const { conversations, memory, retention } = t.kindgi;
  const run = await turn(t.kindgi, { participantId: 'vole-id' });
  const first = await remember(t.kindgi, 'vole-id', 'a', { generatedBy: { runId: run.id } });
  const second = await remember(t.kindgi, undefined, 'b', { derivedFrom: [first.id] });
  await memory.facts.delete(first.id);
  await conversations.unregister(run.agent.conversationId);
  await purge('run', 'memory', 'conversation');
  await t.advance(HOUR);
  expect((await holding('vole-id')).map((row) => row.split(' ')[0])).toEqual(['ties', 'ties', 'ties']);

  await memory.facts.delete(second.id);
  await retention.sweep();
  await t.advance(HOUR);
  expect(await remnants()).toEqual([]);
});

test.for(['first', 'last'])(
  'a tree whose root ended %s keeps its ties through several sweeps, and goes with its last run',
  async (rootEnds) => {
    const root = await begin(t.kindgi, { flow: 'batch' });
    const steps = [];
    for (const participantId of ['ada', 'bo', 'cy'])
      steps.push(await begin(t.kindgi, { flow: 'step', parentRunId: root.id, participantId }));
    for (const run of rootEnds === 'first' ? [root, ...steps] : [...steps, root]) await end(run);
    await keep(t.kindgi, 'run', 0);
    const tiesLeft = [];
    for (let sweeps = 0; sweeps < 4; sweeps++) {
      await t.kindgi.retention.sweep({ maxPerDomain: 1 });
      tiesLeft.push((await remnants()).filter((row) => row.startsWith('ties')).length);
    }
    expect([tiesLeft, await remnants()]).toEqual([[3, 3, 3, 0], []]);
  },
);

test("a purged tree stays while words hang on any run of it, so another run's person still reaches them", async () => {
  const root = await begin(t.kindgi, { flow: 'batch' });
  const failed = await begin(t.kindgi, { flow: 'step', parentRunId: root.id });
  await end(failed, { status: 'failed', failureMessage: 'gnuword' });
  await turn(t.kindgi, { flow: 'step', parentRunId: root.id, participantId: 'ada' });
  await end(root);
  await keep(t.kindgi, 'run', 0);
  for (let sweeps = 0; sweeps < 3; sweeps++) await t.kindgi.retention.sweep({ maxPerDomain: 1 });
  await t.advance(HOUR);
  expect(await holding('gnuword')).toHaveLength(1);

  await erase(t.kindgi, participant('ada'));
  await t.advance(HOUR);
  expect([...(await holding('gnuword')), ...(await remnants())]).toEqual([]);
});

test('whichever runs of a forest are purged, an erasure reaches the same others, and at last nothing is left', async () => {
  const link = fc.option(fc.nat(), { nil: undefined, freq: 3 });
  const shape = fc.record({
    parent: link,
    replayOf: link,
    participantId: fc.constantFrom('ada', 'bo', undefined),
    old: fc.boolean(),
  });
  async function erasedOf(shapes, sweeps) {
    Object.assign(t, await t.newTenant());
    const runs = [];
    for (const { parent, replayOf, participantId } of shapes) {
      const earlier = (choice) => runs[choice % runs.length]?.id;
      runs.push(
        await begin(t.kindgi, {
          flow: 'f',
          participantId,
          parentRunId: earlier(parent),
          replayOf: earlier(replayOf),
        }),
      );
    }
    const aged = (old) => runs.filter((_, index) => shapes[index].old === old);
    for (const run of aged(true)) await end(run);
    if (sweeps) await purge('run');
    for (const run of aged(false)) await end(run);
    await t.advance(HOUR);
    await erase(t.kindgi, participant('ada'));
    const kept = await t.server.database.query(
      sql`select run_id as id from kernel_run_contents where tenant_id = ${t.tenantId}`,
    );
    return aged(false).map((run) => kept.some(({ id }) => id === run.id));
  }
  const property = fc.asyncProperty(fc.array(shape, { minLength: 3, maxLength: 7 }), async (shapes) => {
    const unswept = await erasedOf(shapes, false);
    expect(await erasedOf(shapes, true)).toEqual(unswept);
    await t.kindgi.retention.sweep();
    await t.advance(HOUR);
    expect(await remnants()).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 12 });
});
