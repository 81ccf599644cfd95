import { expect, test } from 'vitest';
import { begin, erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { judge } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';

const t = useServer();

async function purge(domain) {
  await keep(t.kindgi, domain, 0);
  expect((await t.kindgi.retention.sweep()).totalPurged).toBe(1);
}

test("purging a fact leaves open a run's approval that cites it", async () => {
  const { kindgi } = t;
  const fact = await remember(kindgi, 'ada', 'x');
  const run = await begin(kindgi);
  await kindgi.runs.suspend(run.id, {
    approval: { subjectKind: 'tool-call:pending', title: 'Refund', subjectRef: { factId: fact.id } },
  });
  await kindgi.memory.facts.delete(fact.id);
  await purge('memory');
  expect(await refusal(kindgi.runs.resume(run.id))).toBe('409 approval-open');
});

test('a fact cannot be written to the thread of a purged conversation, where no erasure would find it', async () => {
  const threadId = (await turn(t.kindgi, { participantId: 'ada' })).agent.conversationId;
  await t.kindgi.conversations.unregister(threadId);
  await purge('conversation');
  expect(await refusal(remember(t.kindgi, undefined, 'late', { scope: { threadId } }))).toBe(
    '404 conversation-not-found',
  );
});

test('a judged run can be replayed after it is purged, and the replay goes with its person', async () => {
  const run = await turn(t.kindgi, { participantId: 'ada' });
  await judge(t.kindgi, run.id);
  await purge('run');
  await turn(t.kindgi, { replayOf: run.id }, 'copiedword');
  expect(await refusal(begin(t.kindgi, { parentRunId: run.id }))).toBe('404 run-not-found');
  await erase(t.kindgi, participant('ada'));
  expect(await rowsHolding(t.server.database, 'copiedword')).toEqual([]);
});
