import { expect, test } from 'vitest';
import { begin, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { DAY, MINUTE } from '../clock.ts';

const t = useServer();
const erasureNow = async (id) => {
  await t.advance(0);
  return t.kindgi.memory.erasures.get(id);
};
const statusOf = async (run) => (await t.kindgi.runs.get(run.id)).status;

test('a waiting turn is cancelled, and its approval withdrawn and emptied', async () => {
  const { kindgi } = t;
  const run = await begin(kindgi, { participantId: 'ada' });
  const approval = {
    subjectKind: 'tool-call:pending',
    title: 'Refund',
    subjectRef: { arguments: 'card 4242' },
  };
  const { approvalId } = await kindgi.runs.suspend(run.id, { nodeId: 'refund', state: 'half way', approval });

  const { counts } = await erase(kindgi, participant('ada'));

  expect(counts).toMatchObject({ kernel_runs_cancelled: 1, kernel_waitpoints: 1, hitl_approvals: 1 });
  const closed = await kindgi.approvals.get(approvalId);
  expect(closed).toMatchObject({ title: 'Refund', status: 'withdrawn', withdrawnBecause: 'run-cancelled' });
  expect([closed.subjectRef, closed.decision]).toEqual([{}, undefined]);
  expect((await kindgi.runs.journal(run.id)).data.slice(1)).toEqual([
    { sequence: 1, kind: 'wait.suspended', nodeId: 'refund', timestamp: expect.any(String) },
    { sequence: 2, kind: 'run.cancelled', payload: { reason: 'erased' }, timestamp: expect.any(String) },
  ]);
});

test('an executing turn is waited for, may record and end as usual, and is then cleared', async () => {
  const { kindgi } = t;
  const run = await begin(kindgi, { participantId: 'ada' });
  const { id } = await kindgi.memory.erasures.create(participant('ada'));
  const waiting = await erasureNow(id);
  expect(waiting).toMatchObject({
    status: 'running',
    phase: 'settle',
    lastError: 'not-yet:run-executing',
    attempts: 0,
    selector: participant('ada'),
  });
  expect(waiting.counts).toEqual({});

  await turn(kindgi, { flow: 'lookup', parentRunId: run.id }, 'lateword');
  await kindgi.runs.end(run.id, {
    status: 'completed',
    records: [{ type: 'message', role: 'agent', content: 'lateword' }],
  });

  const done = await kindgi.memory.erasures.wait(id);
  expect([done.status, done.lastError, done.counts.kernel_runs_cancelled]).toEqual([
    'completed',
    undefined,
    0,
  ]);
  expect(await rowsHolding(t.server.database, 'lateword')).toEqual([]);
});

test("a replay of a finished turn's sub-run is waited for while it executes", async () => {
  const theirs = await turn(t.kindgi, { participantId: 'ada' });
  const tool = await turn(t.kindgi, { flow: 'tool', parentRunId: theirs.id });
  const replay = await begin(t.kindgi, { flow: 'tool', replayOf: tool.id });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  expect(await erasureNow(id)).toMatchObject({ lastError: 'not-yet:run-executing', counts: {} });
  await t.kindgi.runs.end(replay.id, { status: 'completed' });
  expect((await t.kindgi.memory.erasures.wait(id)).counts).toMatchObject({
    kernel_runs: 3,
    kernel_runs_cancelled: 0,
  });
});

test('an executing turn that pauses is cancelled then', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  await erasureNow(id);
  await t.kindgi.runs.suspend(run.id);
  await t.kindgi.memory.erasures.wait(id);
  expect(await statusOf(run)).toBe('cancelled');
});

test('a turn that keeps its lease alive is waited for 15 minutes at most', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada', leaseSeconds: 900 });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  await erasureNow(id);
  await t.advance(14 * MINUTE);
  await t.kindgi.runs.record(run.id, { records: [] });
  expect((await erasureNow(id)).phase).toBe('settle');
  await t.advance(MINUTE);
  expect([(await erasureNow(id)).status, await statusOf(run)]).toEqual(['completed', 'cancelled']);
});

test('a turn whose app died fails when its lease lapses, and the erasure goes on', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada', leaseSeconds: 60 });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  await erasureNow(id);
  await t.advance(MINUTE);
  expect([(await erasureNow(id)).status, await statusOf(run)]).toEqual(['completed', 'failed']);
});

async function sharedFlow() {
  const { kindgi } = t;
  const flow = await begin(kindgi, { flow: 'newsletter', input: 'adaword and bo' });
  const adas = await begin(kindgi, { participantId: 'ada', parentRunId: flow.id, input: 'adaword' });
  await kindgi.runs.suspend(adas.id);
  const bos = await turn(kindgi, { participantId: 'bo', parentRunId: flow.id }, 'from bo');
  await kindgi.runs.suspend(flow.id);
  return { flow, adas, bos, waiting: await erase(kindgi, participant('ada')) };
}

async function expectOnlyAdaGone({ flow, bos }) {
  expect(
    await rowsHolding(t.server.database, 'adaword').then((rows) =>
      rows.filter((row) => row.includes(t.tenantId)),
    ),
  ).toEqual([]);
  expect((await t.kindgi.runs.get(flow.id)).contentErasedAt).toBeDefined();
  expect(await t.kindgi.runs.get(bos.id)).toEqual(bos);
  expect((await t.kindgi.conversations.messages(bos.agent.conversationId)).data).toHaveLength(2);
}

test('a flow that also serves others is waited for, with nothing in it cancelled, and is cleared when it ends', async () => {
  const shared = await sharedFlow();
  const { flow, adas, waiting } = shared;
  expect(waiting).toMatchObject({ status: 'waiting-on-run', phase: 'settle', waitingOn: { runId: flow.id } });
  expect((Date.parse(waiting.waitingOn.until) - Date.parse(waiting.createdAt)) / DAY).toBeCloseTo(7);
  expect(await statusOf(adas)).toBe('suspended');
  // It holds up nobody else's erasure.
  expect((await erase(t.kindgi, participant('cy'))).status).toBe('completed');

  await t.kindgi.memory.erasures.resume(waiting.id);
  expect((await erasureNow(waiting.id)).waitingOn).toEqual(waiting.waitingOn);
  await t.kindgi.runs.resume(flow.id);
  await t.kindgi.runs.end(flow.id, { status: 'completed', output: 'adaword' });

  expect(await erasureNow(waiting.id)).toMatchObject({ status: 'completed', waitingOn: waiting.waitingOn });
  expect([await statusOf(flow), await statusOf(adas)]).toEqual(['completed', 'cancelled']);
  await expectOnlyAdaGone(shared);
});

test('at its deadline the shared flow is cancelled', async () => {
  const shared = await sharedFlow();
  await t.advance(7 * DAY - MINUTE);
  expect((await erasureNow(shared.waiting.id)).status).toBe('waiting-on-run');
  await t.advance(MINUTE);
  const done = await erasureNow(shared.waiting.id);
  expect([done.status, done.forced, await statusOf(shared.flow)]).toEqual([
    'completed',
    undefined,
    'cancelled',
  ]);
  await expectOnlyAdaGone(shared);
});

test('resume with force stops the wait, and leaves a completed erasure as it is', async () => {
  const shared = await sharedFlow();
  const { erasures } = t.kindgi.memory;
  await erasures.resume(shared.waiting.id, { force: true });
  const done = await erasures.wait(shared.waiting.id);
  expect(done).toMatchObject({ status: 'completed', forced: true, counts: { kernel_runs_cancelled: 2 } });
  await expectOnlyAdaGone(shared);
  expect(await erasures.resume(done.id, { force: true })).toEqual(done);
  expect(await refusal(erasures.resume(done.id, { force: null }))).toBe('400 bad-input');
});

test('a paused flow that serves them alone is cancelled with no wait', async () => {
  const flow = await begin(t.kindgi, { flow: 'onboarding' });
  await turn(t.kindgi, { participantId: 'ada', parentRunId: flow.id });
  await t.kindgi.runs.suspend(flow.id);
  const done = await erase(t.kindgi, participant('ada'));
  expect([done.status, done.waitingOn, await statusOf(flow)]).toEqual(['completed', undefined, 'cancelled']);
});

test("erasing one person of a shared run leaves the way to the other's steps", async () => {
  const { kindgi } = t;
  const bos = await begin(kindgi, { flow: 'handover', participantId: 'bo' });
  await turn(kindgi, { participantId: 'ada', parentRunId: bos.id });
  const step = await turn(kindgi, { flow: 'lookup', parentRunId: bos.id }, 'bostepword');
  await kindgi.runs.end(bos.id, { status: 'completed' });

  await erase(kindgi, participant('ada'));
  expect(await kindgi.runs.get(step.id)).toEqual(step);
  await erase(kindgi, participant('bo'));
  expect(await rowsHolding(t.server.database, 'bostepword')).toEqual([]);
});
