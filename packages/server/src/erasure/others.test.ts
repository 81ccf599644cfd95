import { expect, test } from 'vitest';
import { begin, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';

const t = useServer();
const sam = { kind: 'external', id: 'sam' };

test("in a flow about two people, an external subject's steps are waited for and kept", async () => {
  const { kindgi } = t;
  const flow = await begin(kindgi, { flow: 'batch', subjects: [{ kind: 'participant', id: 'ada' }, sam] });
  const sams = await turn(kindgi, { parentRunId: flow.id, subjects: [sam] });
  await kindgi.runs.suspend(flow.id);

  const { id, status } = await erase(kindgi, participant('ada'));
  expect(status).toBe('waiting-on-run');
  await kindgi.memory.erasures.resume(id, { force: true });
  await kindgi.memory.erasures.wait(id);
  expect(await kindgi.runs.get(sams.id)).toEqual(sams);
});

test("an unnamed visitor's turn in a shared flow is neither exported nor erased", async () => {
  const { kindgi } = t;
  const { conversationId } = (await turn(kindgi, {})).agent;
  const flow = await turn(kindgi, { flow: 'batch' });
  await turn(kindgi, { parentRunId: flow.id, participantId: 'ada' });
  const visitors = await turn(kindgi, { parentRunId: flow.id, conversationId }, 'visitorword');

  expect(await new Response(await kindgi.memory.export(participant('ada'))).text()).not.toContain(
    'visitorword',
  );
  await erase(kindgi, participant('ada'));
  expect(await kindgi.runs.get(visitors.id)).toEqual(visitors);
});

test("in the replay of a shared flow, the replay of another's branch stays until that person is erased", async () => {
  const { kindgi } = t;
  const flow = await turn(kindgi, { flow: 'batch' });
  await turn(kindgi, { parentRunId: flow.id, participantId: 'ada' });
  const bos = await turn(kindgi, { parentRunId: flow.id, participantId: 'bo' });
  const again = await turn(kindgi, { flow: 'batch', replayOf: flow.id });
  const replay = await turn(kindgi, { parentRunId: again.id, replayOf: bos.id }, 'replayword');

  await erase(kindgi, participant('ada'));
  expect(await kindgi.runs.get(replay.id)).toEqual(replay);
  await erase(kindgi, participant('bo'));
  expect(await rowsHolding(t.server.database, 'replayword')).toEqual([]);
});

test("another's paused turn above theirs is waited for, though the flow around both has ended", async () => {
  const { kindgi } = t;
  const bos = await begin(kindgi, {
    parentRunId: (await turn(kindgi, { flow: 'fan-out' })).id,
    participantId: 'bo',
  });
  await turn(kindgi, { parentRunId: bos.id, participantId: 'ada' });
  await kindgi.runs.suspend(bos.id);
  expect(await erase(kindgi, participant('ada'))).toMatchObject({
    status: 'waiting-on-run',
    waitingOn: { runId: bos.id },
  });
  expect((await kindgi.runs.get(bos.id)).status).toBe('suspended');
});

test("while the erasure waits, their sub-agents' and replays' messages are hidden too, and no replay begins", async () => {
  const { kindgi } = t;
  const own = await turn(kindgi, { participantId: 'ada' });
  await turn(kindgi, { parentRunId: own.id }, 'kettle');
  await turn(kindgi, { replayOf: own.id }, 'kettle');
  await begin(kindgi, { participantId: 'ada' });
  await kindgi.memory.erasures.create(participant('ada'));
  await t.advance(0);
  expect((await kindgi.conversations.recall({ query: 'kettle' })).results).toEqual([]);
  expect(await refusal(begin(kindgi, { replayOf: own.id }))).toBe('409 erasure-in-progress');
});

test("a turn can't name one person and have another in its input", async () => {
  expect(await refusal(begin(t.kindgi, { participantId: 'bo', input: { participantId: 'ada' } }))).toBe(
    '400 bad-input',
  );
});

test("another's turn above theirs loses the answer that may quote them, and keeps what that person said", async () => {
  const { kindgi } = t;
  const cys = await turn(kindgi, { participantId: 'cy' }, 'hostword');
  await turn(kindgi, { parentRunId: cys.id, participantId: 'ada' });
  const { counts } = await kindgi.memory.erasures.preview(participant('ada'));

  expect((await erase(kindgi, participant('ada'))).counts).toEqual(counts);
  const { data } = await kindgi.conversations.messages(cys.agent.conversationId);
  expect(data.map(({ content }) => content)).toEqual(['hostword']);
  await erase(kindgi, participant('cy'));
  expect(await rowsHolding(t.server.database, 'hostword')).toEqual([]);
});
