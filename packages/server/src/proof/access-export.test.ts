import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { begin, external, participant, remember, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { accessExport, uniqueWord } from '../../testing/proof.ts';
import { buildSet, judge } from '../../testing/records.ts';
import { countsFor, seedPerson } from '../../testing/seed.ts';

const t = useServer();
const request = (selector) =>
  t.fetch('/v1/memory/access-export', { method: 'POST', body: JSON.stringify(selector) });
const contentsOf = ({ records }, run) =>
  records.find(({ store, record }) => store === 'kernel_run_contents' && record.run_id === run.id);

test('it has their messages, deleted facts and old revisions, each once', async () => {
  await turn(t.kindgi, { participantId: 'ada' }, 'two\nlines');
  const fact = await remember(t.kindgi, 'ada', 'first');
  await t.kindgi.memory.facts.supersede(fact.id, { content: 'second' });
  await t.kindgi.memory.facts.delete(fact.id);
  const { records } = await accessExport(t, participant('ada'));
  const contents = (table) =>
    records.filter(({ store }) => store === table).map(({ record }) => record.content);
  expect(contents('conversation_messages')).toEqual(['two\nlines', 'You said two\nlines']);
  expect(contents('memory_fact_revisions')).toEqual(['first', 'second']);
  expect(records.filter(({ withheld }) => withheld)).toEqual([]);
});

test('of a shared flow it gives their own turn, and the rest, with its replay, as ids', async () => {
  const { kindgi } = t;
  const flow = await begin(kindgi, { flow: 'group', input: 'mixed words' });
  const hers = await turn(kindgi, { participantId: 'ada', parentRunId: flow.id }, 'her words');
  const helper = await turn(kindgi, { parentRunId: hers.id }, 'more of hers');
  const his = await turn(kindgi, { participantId: 'bob', parentRunId: flow.id }, 'mixed words');
  const summary = await turn(kindgi, { flow: 'summarise', parentRunId: flow.id }, 'mixed words');
  const replay = await turn(kindgi, { flow: 'group', replayOf: flow.id }, 'mixed words');

  const exported = await accessExport(t, participant('ada'));
  expect(exported.text).not.toMatch(/mixed|bob/);
  expect([hers, helper].map((run) => contentsOf(exported, run).record.input.userMessage)).toEqual([
    'her words',
    'more of hers',
  ]);
  for (const run of [flow, summary, replay])
    expect(contentsOf(exported, run)).toEqual({
      store: 'kernel_run_contents',
      record: { run_id: run.id },
      withheld: true,
    });
  expect(contentsOf(exported, his)).toBeUndefined();
  expect((await kindgi.memory.erasures.preview(participant('ada'))).sharedRunIds).toEqual([flow.id]);
});

test("a run of theirs is withheld when another's run returned into it, and so is another's run that hosts theirs", async () => {
  const caller = await begin(t.kindgi, { participantId: 'ada', input: 'mixed words' });
  await turn(t.kindgi, { participantId: 'bob', parentRunId: caller.id }, 'mixed words');
  const host = await begin(t.kindgi, { participantId: 'bob', input: 'mixed words' });
  await turn(t.kindgi, { participantId: 'ada', parentRunId: host.id }, 'her words');
  const exported = await accessExport(t, participant('ada'));
  expect([caller, host].map((run) => contentsOf(exported, run).withheld)).toEqual([true, true]);
  expect(exported.text).toContain('her words');
  expect(exported.text).not.toMatch(/mixed|bob/);
});

test('a fact about two people is given to each as its id', async () => {
  const { id } = await remember(t.kindgi, 'ada', 'owes sam money', { subjects: [external('sam').subject] });
  for (const selector of [participant('ada'), external('sam'), { factId: id }]) {
    const { records, text } = await accessExport(t, selector);
    expect(records).toContainEqual({ store: 'memory_facts', record: { id }, withheld: true });
    expect(text).not.toMatch(/money|sam|"ada/);
  }
});

test("one person's judgment of another's run is given to both as ids, with its copy in a test set", async () => {
  const run = await turn(t.kindgi, { participantId: 'bob' }, 'his words');
  await judge(t.kindgi, run.id, { participantId: 'ada', reason: 'her words' });
  await buildSet(t.kindgi);
  const [hers, his] = [await accessExport(t, participant('ada')), await accessExport(t, participant('bob'))];
  expect(hers.records.map(({ store, withheld }) => [store, withheld])).toEqual([
    ['judgments', true],
    ['eval_case_reasons', true],
  ]);
  expect(his.records).toEqual(expect.arrayContaining(hers.records));
  expect(his.text).not.toMatch(/her words|"ada"/);
});

test("one conversation, or one person's fact, is given in full", async () => {
  const { conversationId } = (await turn(t.kindgi, { participantId: 'ada' }, 'her words')).agent;
  const fact = await remember(t.kindgi, 'ada', 'her words');
  for (const selector of [{ conversationId }, { factId: fact.id }]) {
    const { records, text } = await accessExport(t, selector);
    expect(text).toContain('her words');
    expect(records.filter(({ withheld }) => withheld)).toEqual([]);
  }
});

test('what an open erasure hides stays hidden', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada' });
  const { conversationId } = run.agent;
  await remember(t.kindgi, 'ada', 'hidden words', {
    scope: { participantId: 'ada', threadId: conversationId },
  });
  await t.kindgi.memory.erasures.create({ conversationId });
  expect((await accessExport(t, participant('ada'))).text).not.toContain('hidden words');
  const refused = await request({ conversationId });
  expect([refused.status, (await refused.json()).error.code]).toEqual([409, 'erasure-in-progress']);
});

test('a person with thousands of records gets every one, once', async () => {
  const size = { conversations: 2, turns: 700, facts: 1200 };
  await seedPerson(t.server.database, t.tenantId, 'ada', size);
  const { counts, text } = await accessExport(t, participant('ada'));
  expect(counts).toMatchObject(countsFor(size));
  expect(new Set(text.split('\n')).size).toBe(text.split('\n').length);
});

test('files that fill several pages are given byte for byte', async () => {
  const run = await turn(t.kindgi, { participantId: 'ada' });
  const files = new Map();
  for (const size of [1_300_000, 10, 700_000]) {
    const bytes = randomBytes(size);
    const { blobId } = await t.kindgi.artifacts.upload({ file: new Blob([bytes]), ownerRunId: run.id });
    files.set(blobId, bytes.toString('hex'));
  }
  const exported = new Map();
  for (const { store, record } of (await accessExport(t, participant('ada'))).records)
    if (store === 'artifact_chunks')
      exported.set(record.artifact_id, (exported.get(record.artifact_id) ?? '') + record.bytes.slice(2));
  expect(isDeepStrictEqual(exported, files)).toBe(true);
});

test('a stalled reader holds up no other request, nothing is read far ahead of it, and a stop cuts it off as an error', async () => {
  const facts = [];
  for (let count = 0; count < 12; count++)
    facts.push(await remember(t.kindgi, 'ada', [uniqueWord(), ' '.repeat(3e6)]));
  const [resumed, abandoned] = [await request(participant('ada')), await request(participant('ada'))];
  await t.kindgi.memory.facts.supersede(facts.at(-1).id, { content: 'written while it stalled' });
  expect((await resumed.text()).includes('written while it stalled')).toBe(true);

  await t.restart();
  await expect(abandoned.text()).rejects.toThrow();
});
