import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin, erase, external, participant, remember } from '../../testing/actions.ts';
import { dump } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { accessExport } from '../../testing/proof.ts';

const t = useServer({ KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const person = fc.constantFrom('ada', 'ada', 'bob', undefined);
const earlier = maybe(fc.nat(20));
const about = fc.constantFrom(
  undefined,
  undefined,
  external('sam').subject,
  participant('ada').subject,
  participant('bob').subject,
);
const world = fc.record({
  runs: fc.array(
    fc.record({
      person,
      about,
      parent: earlier,
      replayOf: maybe(earlier),
      isFlow: fc.boolean(),
      ends: fc.boolean(),
      decided: fc.boolean(),
    }),
    { minLength: 2, maxLength: 7 },
  ),
  facts: fc.array(
    fc.record({
      person,
      about,
      source: earlier,
      run: earlier,
      thread: maybe(earlier),
      deleted: fc.boolean(),
      vector: fc.boolean(),
    }),
    { minLength: 1, maxLength: 6 },
  ),
  target: fc.constantFrom('participant', 'participant', 'participant', 'external', 'conversation', 'fact'),
});

const pick = (items, index) => (index === undefined ? undefined : items[index % items.length]);
const wordsOf = (some) => `said-by-${some ?? 'nobody'}`;

async function build(kindgi, plan) {
  const runs = [];
  for (const { person, about, parent, replayOf, isFlow, decided } of plan.runs) {
    const content = wordsOf(person);
    const run = await begin(kindgi, {
      ...(isFlow && { flow: 'step' }),
      participantId: person,
      subjects: about && [about],
      parentRunId: pick(runs, parent)?.id,
      replayOf: pick(runs, replayOf)?.id,
      input: content,
    });
    runs.push(run);
    const messages = isFlow ? [] : [{ type: 'message', role: 'user', content }];
    await kindgi.runs.record(run.id, {
      records: [...messages, { type: 'journal', kind: 'step.completed', payload: { content } }],
    });
    if (!decided) continue;
    // The shipped classifier holds the decision's audit event.
    const { approvalId } = await kindgi.runs.suspend(run.id, {
      approval: { subjectKind: 'tool', title: 'Go on', subjectRef: { content } },
    });
    await kindgi.approvals.decide(approvalId, { decision: 'approve', rationale: content });
    await kindgi.runs.resume(run.id);
    await kindgi.audit.events.create({
      kind: 'incident-event',
      runId: run.id,
      participantId: 'bob',
      evidence: { by: wordsOf('bob') },
    });
  }
  const facts = [];
  for (const { person, about, source, run, thread, vector } of plan.facts) {
    facts.push(
      await remember(kindgi, person, wordsOf(person), {
        scope: { participantId: person, threadId: pick(runs, thread)?.agent?.conversationId },
        subjects: about && [about],
        derivedFrom: pick(facts, source) && [pick(facts, source).id],
        generatedBy: pick(runs, run) && { runId: pick(runs, run).id },
        embedding: vector ? [1, 2, 3] : undefined,
      }),
    );
  }
  for (const [index, { id }] of facts.entries())
    if (plan.facts[index].deleted) await kindgi.memory.facts.delete(id);
  for (const [index, { id }] of runs.entries())
    await (plan.runs[index].ends ? kindgi.runs.end(id, { status: 'completed' }) : kindgi.runs.suspend(id));
  return {
    participant: participant('ada'),
    external: external('sam'),
    conversation: { conversationId: runs.find(({ agent }) => agent)?.agent.conversationId ?? 'none' },
    fact: { factId: facts[0].id },
  }[plan.target];
}

async function eraseWithoutWaiting(selector) {
  const { erasures } = t.kindgi.memory;
  const { id } = await erase(t.kindgi, selector);
  await erasures.resume(id, { force: true });
  return erasures.wait(id);
}

test(
  'preview, access export and erasure agree on the counts, and the export has nothing of anyone else',
  { timeout: 180_000 },
  () =>
    fc.assert(
      fc.asyncProperty(world, async (plan) => {
        Object.assign(t, await t.newTenant());
        const selector = await build(t.kindgi, plan);
        const preview = await t.kindgi.memory.erasures.preview(selector);
        const exported = await accessExport(t, selector);
        const erasure = await eraseWithoutWaiting(selector);

        expect(preview.counts).toEqual(erasure.counts);
        expect(exported.counts).toEqual(erasure.counts);
        const reviews = (await t.kindgi.approvals.list({ status: 'pending' })).data.flatMap(
          ({ subjectRef }) => subjectRef?.factId ?? [],
        );
        expect(preview.reviewFactIds).toEqual(reviews.sort());
        if (erasure.waitingOn) expect(preview.sharedRunIds).toContain(erasure.waitingOn.runId);
        if (plan.target === 'participant') expect(exported.text).not.toMatch(/bob|sam/);
        if (plan.target === 'external') expect(exported.text).not.toMatch(/bob|"ada"|by-ada/);
      }),
      { seed: 5, numRuns: 20 },
    ),
);

test('they agree on every store, and neither a preview nor an export changes a row', async () => {
  await plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId: 'ada', text: 'okapi ada' });
  const rows = async () =>
    (await dump(t.server.database)).filter(
      (row) => row.includes(t.tenantId) && !row.includes('authz-decision'),
    );
  const before = await rows();
  const preview = await t.kindgi.memory.erasures.preview(participant('ada'));
  const exported = await accessExport(t, participant('ada'));
  expect(await rows()).toEqual(before);

  const { counts } = await eraseWithoutWaiting(participant('ada'));
  expect([preview.counts, exported.counts]).toEqual([counts, counts]);
  const storesWithWords = before
    .filter((row) => row.includes('okapi') && !row.startsWith('ties '))
    .map((row) => row.split(' ')[0]);
  expect(exported.records.map(({ store }) => store)).toEqual(
    expect.arrayContaining([...new Set(storesWithWords)]),
  );
});
