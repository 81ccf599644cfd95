import { expect, test } from 'vitest';
import { begin, participant, remember, turn } from '../../testing/actions.ts';
import { dump, rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { judge } from '../../testing/records.ts';
import { countsFor, seedPerson } from '../../testing/seed.ts';
import { sql } from '../db/sql.ts';

const t = useServer({ KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });

/** A passive server queues them all, so that the next claims them as one set. */
async function eraseAtOnce(selectors) {
  await t.restart({ KINDGI_PASSIVE: 'on' });
  const started = [];
  for (const selector of selectors) started.push(await t.kindgi.memory.erasures.create(selector));
  await t.restart({ KINDGI_PASSIVE: 'off' });
  return Promise.all(started.map(({ id }) => t.kindgi.memory.erasures.wait(id)));
}

test('people who are erased at once each get the counts of their own preview, and nobody else is touched', async () => {
  const people = ['otter', 'stoat', 'weasel'];
  for (const [index, participantId] of [...people, 'spared-mink'].entries()) {
    await plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId, text: `word ${participantId}` });
    for (let more = 0; more < index; more++) await turn(t.kindgi, { participantId }, participantId);
  }
  // These are found by the participant alone, whose id is gone once the row has been cleared.
  const judged = await turn(t.kindgi, { participantId: 'bystander' });
  await judge(t.kindgi, judged.id, { participantId: 'stoat', reason: 'stoat' });
  const previews = await Promise.all(people.map((id) => t.kindgi.memory.erasures.preview(participant(id))));
  const spared = async () => (await dump(t.server.database)).filter((row) => row.includes('spared-')).sort();
  const before = await spared();

  const done = await eraseAtOnce(people.map(participant));

  expect(done.map(({ counts }) => counts)).toEqual(previews.map(({ counts }) => counts));
  for (const id of people) {
    const left = await rowsHolding(t.server.database, id);
    expect(left.filter((row) => !row.startsWith('audit_events'))).toEqual([]);
  }
  expect(await spared()).toEqual(before);
});

test('small people share a transaction, and one with more than a pass takes is finished apart', async () => {
  const huge = { conversations: 1, turns: 20_500, facts: 0 };
  await seedPerson(t.server.database, t.tenantId, 'talker', huge);
  // With their runs purged, so many messages hang on one conversation.
  await t.server.database.query(sql`delete from ties where tenant_id = ${t.tenantId} and anchor = 'run'`);
  for (const id of ['ada', 'bo']) await remember(t.kindgi, id, id);

  const [talker, ...small] = await eraseAtOnce(['talker', 'ada', 'bo'].map(participant));

  expect(talker.counts.conversation_recall).toBe(countsFor(huge).conversation_recall);
  expect(small.map(({ counts }) => [counts.memory_facts, counts.conversation_recall])).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

test('small erasures that are due beside a larger one complete at the first try', async () => {
  await seedPerson(t.server.database, t.tenantId, 'larger', { conversations: 1, turns: 300, facts: 0 });
  for (const id of ['ada', 'bo']) await remember(t.kindgi, id, id);
  const done = await eraseAtOnce(['larger', 'ada', 'bo'].map(participant));
  expect(done.map(({ counts }) => counts.kernel_runs + counts.memory_facts)).toEqual([300, 1, 1]);
  expect(t.logs.filter((line) => line.includes('failed together'))).toEqual([]);
});

test('each erasure that reaches a held event counts it', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada' });
  const approval = { subjectKind: 'refund', title: 'A refund', subjectRef: {} };
  const { approvalId } = await t.kindgi.runs.suspend(run.id, { approval });
  await t.kindgi.approvals.decide(approvalId, { decision: 'approve', rationale: 'She asked nicely.' });
  const done = await eraseAtOnce([participant('ada'), { conversationId: run.agent.conversationId }]);
  expect(done.map(({ counts }) => counts.audit_events_held)).toEqual([1, 1]);
});

test("a host's own words go when the host is erased at the same time", async () => {
  const host = await turn(t.kindgi, { participantId: 'host' }, 'hostword');
  await turn(t.kindgi, { participantId: 'guest', parentRunId: host.id }, 'guestword');
  await eraseAtOnce(['guest', 'host'].map(participant));
  expect(await rowsHolding(t.server.database, 'hostword')).toEqual([]);
  expect(await rowsHolding(t.server.database, 'guestword')).toEqual([]);
});

const createPreferring = (prefer, id) =>
  t.kindgi.memory.erasures.create(participant(id), { headers: { prefer } });

test.each(['wait=20', 'respond-async, Wait="20"'])(
  '`Prefer: %s` holds the answer until the erasure has completed',
  async (prefer) => {
    await remember(t.kindgi, 'ada', 'x');
    const erasure = await createPreferring(prefer, 'ada');
    expect(erasure).toMatchObject({ status: 'completed', counts: { memory_facts: 1 } });
    expect(erasure).not.toHaveProperty('selector');
    expect(await t.kindgi.memory.erasures.get(erasure.id)).toEqual({ ...erasure, warnings: undefined });
  },
);

test('a held answer is given at its deadline, and createAndWait goes on from there', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada' });
  const done = t.kindgi.memory.erasures.createAndWait(participant('ada'));
  expect(await createPreferring('wait=2', 'ada')).toMatchObject({
    status: 'running',
    lastError: 'not-yet:run-executing',
  });
  await t.kindgi.runs.end(run.id, { status: 'completed' });
  expect((await done).status).toBe('completed');
});
