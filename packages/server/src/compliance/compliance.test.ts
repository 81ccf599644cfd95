import { expect, onTestFinished, test } from 'vitest';
import { all, erase, participant, refusal, turn } from '../../testing/actions.ts';
import { useFiles } from '../../testing/files.ts';
import { useServer } from '../../testing/harness.ts';
import { DAY, HOUR } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { readSettings, startServer } from '../index.ts';

const t = useServer();
const write = useFiles();

const classify = (value) =>
  t.environment.KINDGI_COMPLIANCE_CLASSIFIER === value || t.restart({ KINDGI_COMPLIANCE_CLASSIFIER: value });
const policy = (retention, exportable = true) => ({ retention, signed: false, exportable });
const classifierFile = (byKind, unlisted = policy({ days: 0 }, false)) =>
  write(JSON.stringify({ version: 1, default: unlisted, byKind }));
const report = (kind, more = {}) => t.kindgi.audit.events.create({ kind, ...more });
const evidence = (filter) => all(t.kindgi.compliance.evidence.list(filter));
const purgeLines = () =>
  t.logs
    .map((line) => JSON.parse(line))
    .filter(({ subsystem, message }) => subsystem === 'audit.retention' && message.includes(t.tenantId))
    .map(({ message }) => message.replace(`tenant ${t.tenantId}: `, ''));
const stored = async () =>
  (
    await t.server.database.query(sql`
      select distinct concat_ws(' ', kind, nullif(outcome, 'succeeded')) as event from audit_events where tenant_id = ${t.tenantId}`)
  )
    .map(({ event }) => event)
    .sort();
const backfill = (count, daysAgo) =>
  t.server.database.query(sql`
    insert into audit_events (tenant_id, id, kind, occurred_at, actor, outcome)
    select ${t.tenantId}, gen_random_uuid(), 'authz-decision', date_trunc('day', now()) - make_interval(days => ${daysAgo}::int + n % 3),
      'user:u', case when n % 10 = 0 then 'denied' else 'allowed' end
    from generate_series(1, ${count}::int) n`);

// First, while the server's clock is still the database's.
test('a long backlog is purged at start, and replicas count each event once between them', async () => {
  await backfill(25_000, 100);
  const settings = readSettings({
    ...t.environment,
    KINDGI_API_PORT: '0',
    KINDGI_COMPLIANCE_CLASSIFIER: 'shipped',
  });
  const logOutput = { write: (line) => t.logs.push(line) };
  const [replica] = await Promise.all([
    settings.databaseUrl && startServer(settings, { logOutput }),
    classify('shipped'),
  ]);
  if (replica) onTestFinished(replica.stop);
  await Promise.all([replica?.runDueJobs(), t.advance(0)]);
  expect(purgeLines().reduce((sum, line) => sum + Number(line.split(' ')[1]), 0)).toBe(22_500);
  expect((await stored()).filter((event) => event.startsWith('authz'))).toEqual(['authz-decision denied']);
  expect(
    await evidence({ kind: 'authz-decision', to: new Date(Date.now() - DAY).toISOString(), limit: 100 }),
  ).toHaveLength(2500);
});

test('with no classifier nothing is purged, listed or held', async () => {
  await classify(undefined);
  expect(t.server.banner).toContain(
    'Compliance: off (KINDGI_COMPLIANCE_CLASSIFIER turns on /v1/compliance/* and purging audit events by kind)',
  );
  const { id } = await report('person-added', { participantId: 'ana', evidence: { name: 'Ana' } });
  const { list, get, export: exportAll } = t.kindgi.compliance.evidence;
  for (const call of [list, () => get(id), exportAll])
    expect(await refusal(call())).toBe('404 route-not-found');
  const { counts } = await erase(t.kindgi, participant('ana'));
  expect([counts.audit_events, counts.audit_events_held]).toEqual([1, undefined]);
  const before = await stored();
  await t.advance(1000 * DAY);
  expect(await stored()).toEqual(before);
});

test('the shipped classifier purges each kind when its time is up, and keeps the rest for good', async () => {
  await classify('shipped');
  expect(t.server.banner).toContain(
    'Compliance: on, the shipped classifier: /v1/compliance/*, and audit events purged by kind as it says',
  );
  await refusal((await t.member()).tokens.list());
  await turn(t.kindgi, {});
  await erase(t.kindgi, participant('ana'));
  for (const kind of ['env-deleted', 'secret-revoked', 'incident-event']) await report(kind);

  let day = 0;
  const schedule = [
    [90, ['authz-decision allowed']],
    [365, ['authz-decision denied']],
    [730, ['env-deleted', 'run-outcome']],
    [5000, []],
  ];
  let left = await stored();
  for (const [due, purged] of schedule) {
    await t.advance((due - day) * DAY - HOUR);
    expect(await stored()).toEqual(left);
    await t.advance(HOUR);
    expect(left).toEqual(expect.arrayContaining(purged));
    left = left.filter((event) => !purged.includes(event));
    expect(await stored()).toEqual(left);
    day = due;
  }
  expect(left).toEqual([
    'api-key-minted',
    'erasure-completed',
    'erasure-requested',
    'incident-event',
    'person-added',
    'person-granted',
    'secret-revoked',
  ]);
});

test("a file's alias is purged as the kind it names and counted under its own name", async () => {
  const held = policy({ days: 1, legalHold: true });
  const path = classifierFile({
    'env-set': policy({ days: 50 }),
    'env-deleted': 'env-set',
    held,
    alias: 'held',
  });
  await classify(path);
  expect(t.server.banner).toContain(
    `Compliance: on, the classifier ${path}: /v1/compliance/*, and audit events purged by kind as it says`,
  );
  for (const kind of ['env-deleted', 'env-set', 'held', 'alias', 'unlisted']) await report(kind);
  await t.advance(51 * DAY);
  expect(purgeLines()).toEqual(['purged 2 (env-set 1, env-deleted 1)']);
});

test('an erasure leaves the text of held kinds, and counts each such event once over all its batches', async () => {
  await classify('shipped');
  const first = await turn(t.kindgi, { participantId: 'ana' });
  const replay = await turn(t.kindgi, { replayOf: first.id });
  await report('secret-rotated', { runId: replay.id, evidence: { note: 'text' } });
  // More runs than a batch takes lie between the two, so the replay is reached by its name, and again from its original.
  // Then come more conversations than that, so the runs and the participant are reached in different batches too.
  await t.server.database.query(sql`
    insert into ties (tenant_id, name, anchor, anchor_id, created_at)
    select ${t.tenantId}::uuid, 'participant:ana', 'conversation', gen_random_uuid(), now() from generate_series(1, 10500)
    union all select ${t.tenantId}, 'participant:ana', 'run', (left(${first.id}, 19) || 'ffff-' || lpad(n::text, 12, '0'))::uuid, now()
    from generate_series(1, 10500) n`);
  for (const about of [
    { participantId: 'ana' },
    { runId: first.id },
    { participantId: 'ana', runId: first.id },
    { participantId: 'ben' },
  ]) {
    for (const kind of ['secret-rotated', 'env-set'])
      await report(kind, { ...about, evidence: { note: 'text' } });
  }
  expect((await erase(t.kindgi, participant('ana'))).counts.audit_events_held).toBe(4);
  const notes = async (kind) => (await evidence({ kind })).map(({ payload }) => payload.note);
  expect(await notes('secret-rotated')).toEqual(Array(5).fill('text'));
  expect(await notes('env-set')).toEqual([undefined, undefined, undefined, 'text']);
});

test('a default on legal hold holds the kinds that are not listed, and no others', async () => {
  await classify(classifierFile({ listed: policy({ kept: true }) }, policy({ legalHold: true })));
  for (const kind of ['listed', 'unlisted']) await report(kind, { participantId: 'ana', evidence: { kind } });
  await erase(t.kindgi, participant('ana'));
  expect((await evidence({ kind: 'listed' }))[0].payload).toEqual({});
  expect((await evidence({ kind: 'unlisted' }))[0].payload).toEqual({ kind: 'unlisted' });
});

test('only exportable kinds are evidence, and only to their own tenant', async () => {
  await classify(classifierFile({ shown: policy({ days: 9 }), hidden: policy({ days: 9 }, false) }));
  const [shown, hidden] = [await report('shown'), await report('hidden')];
  const { get } = t.kindgi.compliance.evidence;
  expect(await evidence()).toEqual([await get(shown.id)]);
  for (const kind of ['hidden', 'authz-decision']) expect(await evidence({ kind })).toEqual([]);
  expect(await refusal(evidence({ kind: 'shwon' }))).toBe('400 bad-input');
  const other = (await t.newTenant()).kindgi.compliance.evidence;
  for (const call of [() => get(hidden.id), () => get('nonsense'), () => other.get(shown.id)])
    expect(await refusal(call())).toBe('404 compliance-evidence-not-found');
  expect((await other.list()).data).toEqual([]);
});

test('evidence comes oldest first across kinds, and narrows by run, agent, flow and time', async () => {
  await classify(classifierFile({ a: policy({ days: 9 }), b: 'a', 'run-outcome': 'a' }));
  const events = [];
  for (const kind of 'babba') {
    events.push(await report(kind));
    await t.advance(1000);
  }
  const ids = (list) => list.map(({ id }) => id);
  expect(ids(await evidence({ limit: 2 }))).toEqual(ids(events));
  const [from, to] = [events[1].timestamp, events[3].timestamp];
  expect(ids(await evidence({ from, to, limit: 1 }))).toEqual(ids(events.slice(1, 4)));
  expect(await refusal(evidence({ from: to, to: from }))).toBe('400 bad-input');

  const [billing, intake] = [
    await turn(t.kindgi, { agent: 'billing' }),
    await turn(t.kindgi, { flow: 'intake' }),
  ];
  await report('b', { runId: intake.id });
  const runs = async (filter) => (await evidence(filter)).map(({ provenanceRef }) => provenanceRef.runId);
  expect(await runs({ agentId: 'billing' })).toEqual([billing.id]);
  expect(await runs({ flowId: 'intake' })).toEqual([intake.id, intake.id]);
  expect(await runs({ runId: intake.id, limit: 1 })).toEqual([intake.id, intake.id]);
});
