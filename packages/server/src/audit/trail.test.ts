import { expect, test } from 'vitest';
import { all, begin, erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { HOUR } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { insertEvents } from './record.ts';

const t = useServer({ KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' });

const evidence = (filter) => all(t.kindgi.compliance.evidence.list(filter));

test('a run has exactly one outcome, however it ends', async () => {
  const { runs } = t.kindgi;
  const completed = await turn(t.kindgi, { dryRun: true });
  const replay = await turn(t.kindgi, { replayOf: completed.id });
  const failed = await begin(t.kindgi);
  const child = await turn(t.kindgi, { parentRunId: failed.id });
  const fail = () =>
    runs.end(failed.id, { status: 'failed', failureMessage: 'timed out' }, { idempotencyKey: 'k' });
  await fail();
  await fail();
  const cancelled = await begin(t.kindgi);
  await Promise.allSettled([runs.cancel(cancelled.id), runs.cancel(cancelled.id), runs.cancel(cancelled.id)]);
  const erased = await begin(t.kindgi, { participantId: 'ana' });
  await runs.suspend(erased.id);
  await erase(t.kindgi, participant('ana'));
  const lapsed = await begin(t.kindgi);
  await t.advance(HOUR);
  await refusal(runs.end(lapsed.id, { status: 'completed' }));

  const outcomes = await evidence({ kind: 'run-outcome' });
  expect(
    outcomes.map(({ provenanceRef, outcome, payload }) => [provenanceRef.runId, outcome, payload]),
  ).toMatchObject([
    [completed.id, 'succeeded', { status: 'completed', dryRun: true }],
    [replay.id, 'succeeded', { replayOf: completed.id }],
    [child.id, 'succeeded', { parentRunId: failed.id }],
    [failed.id, 'failed', { status: 'failed', failureMessage: 'timed out' }],
    [cancelled.id, 'failed', { status: 'cancelled' }],
    [erased.id, 'failed', { status: 'cancelled', reason: 'erased' }],
    [lapsed.id, 'failed', { status: 'failed', reason: 'lease-lapsed' }],
  ]);
});

test('holds, keys, erasures and approval decisions are evidence, with who did them', async () => {
  const fact = await remember(t.kindgi, 'ana', 'prefers tea');
  for (const legalHold of [true, false]) await t.kindgi.memory.facts.hold(fact.id, { legalHold });
  const { tokenId } = await t.kindgi.tokens.mint();
  await t.kindgi.tokens.revoke(tokenId);
  const { id: erasureId } = await erase(t.kindgi, participant('ana'));
  const approval = { subjectKind: 'refund', title: 'Refund', subjectRef: {} };
  const { approvalId } = await t.kindgi.runs.suspend((await begin(t.kindgi)).id, { approval });
  await t.kindgi.approvals.decide(approvalId, { decision: 'reject', rationale: 'too late' });

  const { actor: actorSubject } = await t.kindgi.identity.whoami();
  expect((await evidence()).filter(({ kind }) => !/^(authz|person)-/.test(kind)).slice(1)).toMatchObject([
    { kind: 'legal-hold-changed', actorSubject, payload: { factId: fact.id, legalHold: true } },
    { kind: 'legal-hold-changed', payload: { legalHold: false } },
    { kind: 'api-key-minted', payload: { tokenId } },
    { kind: 'api-key-revoked', payload: { tokenId } },
    { kind: 'erasure-requested', payload: { erasureId, selectorKind: 'participant' } },
    { kind: 'erasure-completed', actor: { kind: 'system', id: 'erasure' }, payload: { erasureId } },
    { kind: 'hitl-decision', outcome: 'denied', payload: { approvalId, rationale: 'too late' } },
  ]);
});

test("what an erasure keeps of an event never has a person's id or words", async () => {
  await plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId: 'q7x', text: 'zebraword q7x' });
  await erase(t.kindgi, participant('q7x'));
  const events = await t.server.database.query(
    sql`select * from audit_events where tenant_id = ${t.tenantId}`,
  );
  const telling = events.filter((event) => /zebraword|q7x/.test(JSON.stringify(event)));
  // The shipped classifier holds a reviewer's rationale.
  expect(new Set(telling.map(({ kind }) => kind))).toEqual(new Set(['hitl-decision']));
  expect(JSON.stringify(telling.map(({ words, ...kept }) => kept))).not.toMatch(/zebraword|q7x/);
});

test('each request is one access decision, there by the time it is answered', async () => {
  const member = await t.member();
  await Promise.all(Array.from({ length: 30 }, () => member.runs.list()));
  expect(await refusal(member.audit.authz.list())).toBe('403 permission-denied');

  const decisions = (query) => all(t.kindgi.audit.authz.list(query));
  const reads = await decisions({ action: 'runs.list', limit: 7 });
  expect(new Set(reads.map(({ id }) => id)).size).toBe(30);
  expect(await decisions({ action: 'runs.list', limit: 7, order: 'desc' })).toEqual(reads.toReversed());
  const denied = await decisions({ outcome: 'denied' });
  expect(denied).toMatchObject([
    { action: 'audit.authz.list', resource: `tenant:${t.tenantId}`, outcome: 'denied' },
  ]);
  const { timestamp, actorSubject, resource } = denied[0];
  expect(
    await decisions({ outcome: 'denied', from: timestamp, to: timestamp, actorSubject, resource }),
  ).toEqual(denied);
  expect(await decisions({ actorSubject: 'user:nobody' })).toEqual([]);
});

test("an app's event is marked as its own, is stored once per key, and never shows the participant", async () => {
  const event = {
    kind: 'secret-rotated',
    participantId: 'q7x',
    evidence: { team: 'red', reportedByApp: false },
  };
  const { id } = await t.kindgi.audit.events.create(event, { idempotencyKey: 'once' });
  await t.kindgi.audit.events.create(event, { idempotencyKey: 'once' });
  const listed = await evidence({ kind: 'secret-rotated' });
  expect(listed).toMatchObject([{ id, reportedByApp: true, payload: event.evidence }]);
  expect(JSON.stringify(listed)).not.toContain('q7x');
});

test("an app's event is refused if it speaks for the server, is too large, or would outlive an erasure", async () => {
  const report = (event) => refusal(t.kindgi.audit.events.create({ kind: 'incident-event', ...event }));
  for (const event of [
    { kind: 'erasure-completed' },
    { kind: 'two words' },
    { evidence: { a: 'x'.repeat(70_000) } },
  ])
    expect(await report(event)).toBe('400 bad-input');

  const run = await begin(t.kindgi, { participantId: 'ana' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ana'));
  expect(await report({ participantId: 'ana' })).toBe('409 erasure-in-progress');
  await t.kindgi.runs.end(run.id, { status: 'completed' });
  await t.kindgi.memory.erasures.wait(id);
  expect(await report({ runId: run.id })).toBe('410 run-erased');
});

test('a denial about a flow is found by that flow, with its evidence whole', async () => {
  const denial = { kind: 'authz-decision', outcome: 'denied', flowId: 'orders' };
  const parts = {
    detail: { evidence: { fireId: 'f' } },
    words: { evidence: { clientAddress: '127.0.0.1' } },
  };
  await t.server.database.query(
    insertEvents([{ tenantId: t.tenantId, actor: 'system:test', now: new Date(), ...denial, ...parts }]),
  );
  const whole = { evidence: { fireId: 'f', clientAddress: '127.0.0.1' } };
  expect(await evidence({ flowId: 'orders' })).toMatchObject([{ payload: whole }]);
  expect((await t.kindgi.audit.authz.list({ outcome: 'denied' })).data).toMatchObject([whole]);
});
