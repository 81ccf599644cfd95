import { verifySignedExport } from '@kindgi/sdk';
import { expect, test } from 'vitest';
import { begin, erase, external, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { signingSettings } from '../../testing/proof.ts';

const t = useServer({ ...signingSettings(), KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });

async function readReceipt(id) {
  const receipt = await t.kindgi.memory.erasures.receipt(id);
  const text = Buffer.from(receipt.bundle, 'base64').toString();
  return { receipt, text, ...JSON.parse(text) };
}

test('a receipt says what was cleared and kept, names nobody, and fails with one byte changed', async () => {
  const { kindgi } = t;
  const run = await turn(kindgi, { participantId: 'ada-77' }, 'okapiword');
  await kindgi.audit.events.create({ kind: 'hitl-decision', runId: run.id, evidence: { why: 'okapiword' } });
  await remember(kindgi, 'bob', 'a summary', { generatedBy: { runId: run.id } });
  const erasure = await erase(kindgi, participant('ada-77'));

  const { receipt, text, ...body } = await readReceipt(erasure.id);
  expect(body).toMatchObject({
    entry: (await kindgi.memory.erasures.export())[0],
    counts: erasure.counts,
    kept: { underHold: { audit_events_held: 1 }, factsSentToReview: 1 },
    finalCheck: { result: 'nothing-left', stores: expect.arrayContaining(['conversation_messages']) },
    disk: { state: 'not-scrubbed' },
  });
  expect(text).not.toMatch(/ada-77|okapiword/);

  const trustedKeys = [(await kindgi.exportSigningKeys.list()).data[0].publicKeyPem];
  expect((await verifySignedExport(receipt, { trustedKeys })).valid).toBe(true);
  const bundle = Buffer.from(text.replace('"kernel_runs":1', '"kernel_runs":2')).toString('base64');
  expect((await verifySignedExport({ ...receipt, bundle }, { trustedKeys })).valid).toBe(false);
  for (const [field, value] of Object.entries(receipt)) {
    const changed = { ...receipt, [field]: `${value[0] === 'A' ? 'B' : 'A'}${value.slice(1)}` };
    expect((await verifySignedExport(changed, { trustedKeys })).valid, field).toBe(false);
  }
});

test('a receipt says in words that nothing matched', async () => {
  const { id } = await erase(t.kindgi, participant('a-typo'));
  expect((await readReceipt(id)).summary).toMatch(/^Nothing matched/);
});

test('an unfinished erasure has no receipt', async () => {
  await begin(t.kindgi, { participantId: 'ada' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  expect(await refusal(t.kindgi.memory.erasures.receipt(id))).toBe('409 erasure-not-completed');
});

test('lookup finds the erasures of exactly that id, kind and tenant, newest first', async () => {
  const first = await erase(t.kindgi, participant('ada'));
  const second = await erase(t.kindgi, participant('ada'));
  const { lookup } = t.kindgi.memory.erasures;
  expect(await lookup(participant('ada'))).toEqual([second, first]);
  expect([await lookup(participant('Ada')), await lookup(external('ada'))]).toEqual([[], []]);
  expect(await (await t.newTenant()).kindgi.memory.erasures.lookup(participant('ada'))).toEqual([]);
});

test('a preview lists the facts on hold that would refuse the erasure', async () => {
  const held = await remember(t.kindgi, 'ada', 'evidence', { retention: { legalHold: true } });
  expect(await t.kindgi.memory.erasures.preview(participant('ada'))).toMatchObject({
    heldFactIds: [held.id],
    counts: { memory_facts: 1 },
  });
});

test('the doctor lists open erasures against their month, and counts what is unscrubbed and past its grace', async () => {
  const { kindgi } = t;
  await erase(kindgi, participant('gone'));
  const flow = await begin(kindgi, { flow: 'group' });
  for (const participantId of ['ada', 'bob']) await turn(kindgi, { participantId, parentRunId: flow.id });
  await kindgi.runs.suspend(flow.id);
  const waiting = await erase(kindgi, participant('ada'));
  expect(await kindgi.doctor.report()).toMatchObject({
    replayable: true,
    ledgered: t.server.database.embedded,
    signed: true,
    compliance: true,
    sweepScheduled: false,
    scrub: { owed: true, unscrubbedErasures: 1 },
    openErasures: 1,
    longestOpen: [{ id: waiting.id, status: 'waiting-on-run', overdue: false }],
    purgeBacklog: 0,
  });

  await t.server.database.script(
    `update erasures set created_at = '2024-01-31T12:00:00Z' where id = '${waiting.id}'`,
  );
  await kindgi.memory.facts.delete((await remember(kindgi, 'bob', 'x')).id);
  await kindgi.policies.publish({
    id: 'memory',
    version: '1.0.0',
    kind: 'retention',
    spec: { v: 1, doc: { domain: 'memory', graceSeconds: 0, mode: 'purge' } },
  });
  expect(await kindgi.doctor.report()).toMatchObject({
    longestOpen: [{ deadline: '2024-02-29T12:00:00.000Z', overdue: true }],
    purgeBacklog: 1,
  });
});
