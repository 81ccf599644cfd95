import { expect, test } from 'vitest';
import { all, begin, refusal, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { SECOND } from '../clock.ts';

const t = useServer();
const approval = { subjectKind: 'tool-call:pending', title: 'Refund', subjectRef: { order: 7 } };

test('the journal keeps its order across batches and pages', async () => {
  const { runs } = t.kindgi;
  const run = await begin(t.kindgi);
  const steps = (from) =>
    [0, 1, 2].map((step) => ({
      type: 'journal',
      kind: 'step.completed',
      payload: step === 1 ? undefined : from + step,
    }));
  await runs.record(run.id, { records: steps(10) });
  await runs.end(run.id, { status: 'completed', output: null, records: steps(20) });
  const entries = await all(runs.journal(run.id, { limit: 3 }));
  expect(entries.map(({ sequence }) => sequence)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(entries.map(({ payload }) => payload)).toEqual([
    undefined,
    10,
    undefined,
    12,
    20,
    undefined,
    22,
    undefined,
  ]);
  expect((await runs.journal(run.id, { since: 4 })).data).toEqual(entries.slice(5));
  expect((await runs.get(run.id)).output).toBeNull();
});

test.each([
  [{ type: 'journal', kind: 'run.completed' }, '`records[1].kind`'],
  [{ type: 'message', role: 'user', content: 'x', embedding: [1, 2, 3] }, '`records[1].embedding`'],
  [{ type: 'message', role: 'user', content: 7 }, '`records[1].content`'],
  [{ type: 'message', role: 'robot', content: 'x' }, '`records[1].role`'],
  [{ type: 'diary' }, '`records[1].type`'],
])('one bad record, %j, stores none of its batch', async (bad, named) => {
  const run = await begin(t.kindgi);
  const records = [{ type: 'message', role: 'user', content: 'fine', embedding: [1, 2] }, bad];
  await expect(t.kindgi.runs.end(run.id, { status: 'completed', records })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(named),
  });
  expect((await t.kindgi.conversations.messages(run.agent.conversationId)).data).toEqual([]);
  expect(await t.kindgi.runs.get(run.id)).toEqual(run);
});

test('a run waits for its approval, and one caller resumes it with what it saved', async () => {
  const { runs, approvals } = t.kindgi;
  const run = await begin(t.kindgi, { input: { ask: 'refund' } });
  const { waitpointId, approvalId } = await runs.suspend(run.id, { state: { step: 2 }, approval });
  expect(await refusal(runs.resume(run.id))).toBe('409 approval-open');
  expect(await refusal(runs.record(run.id, { records: [] }))).toBe('409 run-not-running');
  expect((await approvals.list({ waitTokenId: waitpointId })).data).toMatchObject([
    { id: approvalId, provenanceRef: { runId: run.id } },
  ]);

  await approvals.decide(approvalId, { decision: 'reject', rationale: 'Too late', value: { credit: 5 } });
  expect(await refusal(approvals.decide(approvalId, { decision: 'approve' }))).toBe('409 approval-terminal');
  const attempts = await Promise.allSettled([1, 2, 3].map(() => runs.resume(run.id, { waitpointId })));
  expect(attempts.flatMap(({ value }) => value ?? [])).toMatchObject([
    {
      status: 'running',
      input: { ask: 'refund' },
      state: { step: 2 },
      value: { credit: 5 },
      decision: { decision: 'reject', rationale: 'Too late' },
    },
  ]);

  await runs.suspend(run.id, { state: 'second' });
  expect(await refusal(runs.resume(run.id, { waitpointId }))).toBe('409 run-not-waiting');
  const again = await runs.resume(run.id);
  expect([again.state, again.decision]).toEqual(['second', undefined]);
});

test('a silent run fails when its lease lapses; a write renews the lease, and a paused run needs none', async () => {
  const { runs } = t.kindgi;
  const [silent, busy, paused] = await Promise.all(
    [1, 2, 3].map(() => begin(t.kindgi, { leaseSeconds: 100 })),
  );
  await runs.suspend(paused.id);
  await t.advance(60 * SECOND);
  await runs.record(busy.id, { records: [] });
  await t.advance(60 * SECOND);
  expect(await runs.get(silent.id)).toMatchObject({ status: 'failed', failure: { code: 'lease-lapsed' } });
  expect([(await runs.get(busy.id)).status, (await runs.get(paused.id)).status]).toEqual([
    'running',
    'suspended',
  ]);
  expect(await refusal(runs.end(silent.id, { status: 'completed' }))).toBe('409 run-already-terminal');
});

test('cancelling withdraws the open approval', async () => {
  const run = await begin(t.kindgi);
  const { approvalId } = await t.kindgi.runs.suspend(run.id, { approval });
  expect((await t.kindgi.runs.cancel(run.id)).status).toBe('cancelled');
  expect(await t.kindgi.approvals.get(approvalId)).toMatchObject({
    status: 'withdrawn',
    withdrawnBecause: 'run-cancelled',
  });
  expect(await refusal(t.kindgi.runs.cancel(run.id))).toBe('409 run-already-terminal');
});

test('lists leave out replays and outputs unless asked', async () => {
  const flow = await begin(t.kindgi, { flow: 'intake' });
  const child = await turn(t.kindgi, { parentRunId: flow.id });
  const replay = await turn(t.kindgi, { replayOf: child.id });
  const listed = async (query) =>
    (await all(t.kindgi.runs.list({ limit: 1, ...query }))).map(({ id, output }) => (output ? 'output' : id));
  expect(await listed()).toEqual([child.id, flow.id]);
  expect(await listed({ topLevel: true, replays: 'include' })).toEqual([replay.id, flow.id]);
  expect(await listed({ replays: 'only' })).toEqual([replay.id]);
  expect(await listed({ status: 'running' })).toEqual([flow.id]);
  expect(await listed({ parentRunId: flow.id, agentId: 'support', include: 'output' })).toEqual(['output']);
});

test('provenance recorded in parts is read as one graph', async () => {
  const run = await begin(t.kindgi, { flow: 'intake' });
  expect(await refusal(t.kindgi.provenance.get(run.id))).toBe('404 provenance-not-found');
  const nodes = ['a', 'b'].map((id) => ({ id, kind: 'input', timestamp: run.createdAt }));
  for (const node of nodes)
    await t.kindgi.runs.record(run.id, {
      records: [{ type: 'provenance', dag: { nodes: [node], edges: [] } }],
    });
  expect((await t.kindgi.provenance.get(run.id)).dag).toEqual({ nodes, edges: [] });
});

test.each([
  {},
  { agent: 'a', flow: 'f' },
  { flow: 'f', agentVersion: '1' },
  { agent: 'a', input: { participantId: 7 } },
  { agent: 'a', leaseSeconds: 901 },
])('a run cannot begin with %j', async (body) =>
  expect(await refusal(t.kindgi.runs.begin({ input: {}, ...body }))).toBe('400 bad-input'),
);

test('the answer to a begin, an end or a cancel is the run as a read then gives it', async () => {
  const { runs } = t.kindgi;
  const first = await begin(t.kindgi, { participantId: 'ada' });
  const [id, conversationId] = [first.id, first.agent.conversationId].map((uuid) => uuid.toUpperCase());
  const endings = [
    (run) => runs.end(run, { status: 'completed', output: null }),
    (run) => runs.end(run, { status: 'failed', failureMessage: 'No model answered.' }),
    (run) => runs.cancel(run),
  ];
  for (const body of [
    { agent: 'support', agentVersion: '2.0.0', conversationId, dryRun: true },
    { flow: 'triage', flowVersion: '1.2.3', conversationId, parentRunId: id },
    { agent: 'support', replayOf: id, evalRunId: id },
  ]) {
    for (const end of endings) {
      const run = await runs.begin({ input: 1, ...body });
      expect(run).toStrictEqual(await runs.get(run.id));
      expect(await end(run.id.toUpperCase())).toStrictEqual(await runs.get(run.id));
    }
  }
});
