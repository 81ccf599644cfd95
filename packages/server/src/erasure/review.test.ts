import { expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';

const t = useServer();
const reviews = () => all(t.kindgi.approvals.list({ status: 'pending', subjectKind: 'memory-fact' }));
const derive = (content, ...sources) =>
  remember(t.kindgi, undefined, content, { derivedFrom: sources.map(({ id }) => id) });
const readable = async () => (await all(t.kindgi.memory.facts.list())).map(({ content }) => content);

test('facts written from erased words, at any depth, are hidden and get one review each that quotes nothing', async () => {
  const { kindgi } = t;
  const source = await remember(kindgi, 'ada', 'source');
  const run = await turn(kindgi, { participantId: 'ada' });
  const summary = await derive('summary', source);
  const digest = await derive('digest', summary, source);
  const deep = await derive('deep', digest);
  const lesson = await remember(kindgi, undefined, 'lesson', { generatedBy: { runId: run.id } });
  await remember(kindgi, 'ada', 'her own summary', { derivedFrom: [source.id] });
  await derive('unrelated', await remember(kindgi, 'bo', 'bo'));

  const { counts } = await erase(kindgi, participant('ada'));

  expect(counts).toMatchObject({ memory_facts: 2, memory_facts_review: 4 });
  expect(await readable()).toEqual(['unrelated', 'bo']);
  const subjects = (await reviews())
    .map(({ subjectRef }) => subjectRef)
    .sort((a, b) => a.factId.localeCompare(b.factId));
  expect(subjects).toEqual(
    [summary, digest, deep, lesson].map(({ id }) => ({ factId: id, reason: 'derived-from-erased' })),
  );
});

test('an admin reads the fact to decide, and approving shows it again for good', async () => {
  const summary = await derive('harmless', await remember(t.kindgi, 'ada', 'source'));
  await erase(t.kindgi, participant('ada'));
  const [{ id }] = await reviews();
  expect(await t.kindgi.approvals.fact(id)).toEqual({ ...summary, review: 'pending' });
  expect(await refusal(t.kindgi.approvals.decide(id, { decision: 'withdraw' }))).toBe('400 bad-input');

  await t.kindgi.approvals.decide(id, { decision: 'approve' });
  await erase(t.kindgi, participant('ada'));
  expect([await readable(), await reviews()]).toEqual([['harmless'], []]);
});

test('rejecting erases the fact, and the rationale with it', async () => {
  const { kindgi } = t;
  await derive('revealingword', await remember(kindgi, 'ada', 'source'));
  await erase(kindgi, participant('ada'));
  const [{ id }] = await reviews();
  await kindgi.approvals.decide(id, { decision: 'reject', rationale: 'It says revealingword' });

  const [latest] = (await kindgi.memory.erasures.list()).data;
  expect(await kindgi.memory.erasures.wait(latest.id)).toMatchObject({
    selectorKind: 'fact',
    status: 'completed',
  });
  expect(await rowsHolding(t.server.database, 'revealingword')).toEqual([]);
  expect(await kindgi.approvals.get(id)).toMatchObject({
    status: 'rejected',
    decision: { decision: 'reject' },
  });
});

test('a held fact under review cannot be rejected, and its review stays open', async () => {
  const summary = await derive('evidence', await remember(t.kindgi, 'ada', 'source'));
  await t.kindgi.memory.facts.hold(summary.id, { legalHold: true });
  await erase(t.kindgi, participant('ada'));
  const [{ id }] = await reviews();
  expect(await refusal(t.kindgi.approvals.decide(id, { decision: 'reject' }))).toBe('409 legal-hold');
  expect(await reviews()).toHaveLength(1);
});

test('erasing a fact under review closes its review', async () => {
  const summary = await derive('summary', await remember(t.kindgi, 'ada', 'source'));
  await erase(t.kindgi, participant('ada'));
  const [{ id }] = await reviews();
  await erase(t.kindgi, { factId: summary.id });
  expect((await t.kindgi.approvals.get(id)).status).toBe('withdrawn');
});

test('a summary is hidden while the erasure still waits, and so is one written during the wait', async () => {
  const { kindgi } = t;
  await derive('early', await remember(kindgi, 'ada', 'source'));
  const run = await begin(kindgi, { participantId: 'ada' });
  const { id } = await kindgi.memory.erasures.create(participant('ada'));
  await t.advance(0);
  expect(await readable()).toEqual([]);

  await remember(kindgi, undefined, 'late', { generatedBy: { runId: run.id } });
  await kindgi.runs.end(run.id, { status: 'completed' });
  expect((await kindgi.memory.erasures.wait(id)).counts.memory_facts_review).toBe(2);
  expect(await readable()).toEqual([]);
});

test('an approved fact goes to review again when an earlier source is erased', async () => {
  const { kindgi } = t;
  const adas = await remember(kindgi, 'ada', 'source');
  const nearer = await remember(kindgi, 'bo', 'mixed', { derivedFrom: [adas.id] });
  await derive('summary', await remember(kindgi, 'bo', 'mixed again', { derivedFrom: [nearer.id] }));
  await erase(kindgi, participant('bo'));
  await kindgi.approvals.decide((await reviews())[0].id, { decision: 'approve' });

  expect((await erase(kindgi, participant('ada'))).counts.memory_facts_review).toBe(1);
  expect(await readable()).toEqual([]);
});

test('neither a repeated delete nor a late approval shows a hidden or erased fact again', async () => {
  const { kindgi } = t;
  const source = await remember(kindgi, 'ada', 'source');
  const summary = await derive('summary', source);
  const remove = () => kindgi.memory.facts.delete(summary.id, {}, { idempotencyKey: 'once' });
  await remove();
  await erase(kindgi, participant('ada'));

  expect(await refusal(remove())).toBe('410 record-gone');
  const approval = {
    subjectKind: 'memory-fact',
    title: 'Check',
    subjectRef: { factId: source.id, content: 'source' },
  };
  expect(await refusal(kindgi.runs.suspend((await begin(kindgi)).id, { approval }))).toBe(
    '404 fact-not-found',
  );
});

test("a fact in the thread that a person's sub-agent opened goes to review, and a late one is refused", async () => {
  const { kindgi } = t;
  const parent = await turn(kindgi, { participantId: 'ada' });
  const scope = { threadId: (await turn(kindgi, { parentRunId: parent.id })).agent.conversationId };
  await remember(kindgi, undefined, 'noted for her', { scope });
  const visit = await turn(kindgi, {});
  await remember(kindgi, undefined, 'a visitor', { scope: { threadId: visit.agent.conversationId } });

  expect((await erase(kindgi, participant('ada'))).counts.memory_facts_review).toBe(1);

  expect(await readable()).toEqual(['a visitor']);
  expect(await refusal(remember(kindgi, undefined, 'late', { scope }))).toBe('410 run-erased');
});

test("a fact from two people's words is counted by both erasures, and has one approval", async () => {
  const { kindgi } = t;
  await derive('of both', await remember(kindgi, 'ada', 'hers'), await remember(kindgi, 'bo', 'his'));
  for (const who of ['ada', 'bo']) {
    expect((await kindgi.memory.erasures.preview(participant(who))).counts.memory_facts_review).toBe(1);
    expect((await erase(kindgi, participant(who))).counts.memory_facts_review).toBe(1);
  }
  expect(await reviews()).toHaveLength(1);
});

test('what was written from their own summaries is hidden with their runs, though the summaries go in a later batch', async () => {
  const { kindgi } = t;
  const run = await turn(kindgi, { participantId: 'ada' });
  const summary = await remember(kindgi, 'ada', 'summary', { generatedBy: { runId: run.id } });
  const note = await remember(kindgi, undefined, 'note', { derivedFrom: [summary.id] });
  const digest = await remember(kindgi, undefined, 'digest', { derivedFrom: [note.id] });
  await t.server.database.query(sql`
    insert into ties (tenant_id, name, anchor, anchor_id, created_at)
    select ${t.tenantId}, 'participant:ada', 'fact', ('ffffffff' || right(gen_random_uuid()::text, -8))::uuid, now()
    from generate_series(1, 10500)`);

  expect((await erase(kindgi, participant('ada'))).counts).toMatchObject({
    memory_facts: 1,
    memory_facts_review: 2,
  });
  const { data } = await kindgi.approvals.list({ subjectKind: 'memory-fact' });
  expect(data.map(({ subjectRef }) => subjectRef.factId).sort()).toEqual([note.id, digest.id]);
  const transactions = await t.server.database.query(sql`
    select xmin::text from kernel_runs where id = ${run.id} union select xmin::text from memory_facts where id = ${digest.id}`);
  expect(transactions).toHaveLength(1);
});
