import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { all, begin, erase, external, participant, refusal } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { deliver, sign } from '../../testing/records.ts';
import { keep } from '../../testing/retention.ts';
import { DAY, HOUR } from '../clock.ts';

const t = useServer();
const create = (more = {}, options) =>
  t.kindgi.webhooks.create({ flowId: 'order', flowVersion: '1', ...more }, options);
const send = (trigger, event, headers) => deliver(t.server.apiUrl, trigger, event, headers);
const status = async (...sent) => (await send(...sent)).status;
const fires = ({ triggerId }) => all(t.kindgi.webhooks.fires(triggerId, { limit: 2 }));
const runs = ({ triggerId }) => all(t.kindgi.runs.list({ triggerId }));
const tablesHolding = async (...words) =>
  (await rowsHolding(t.server.database, ...words)).map((row) => row.split(' ')[0]);
const byCustomer = (kind = 'participant', more = {}) => ({
  subject: { kind, pointer: '/customer/id', ...more },
});

test('a signed delivery makes a pending run, which alone keeps the event until one worker takes it', async () => {
  const trigger = await create();
  const response = await send(trigger, '{ "note":\t"marmotword" }\n');
  const { fireId } = await response.json();
  await t.advance(HOUR);

  expect(response.status).toBe(202);
  const [run] = await runs(trigger);
  expect(run).toMatchObject({ status: 'pending', flowId: 'order', trigger: { kind: 'webhook', fireId } });
  expect(await fires(trigger)).toMatchObject([{ fireId, outcome: 'started', runId: run.id }]);
  expect(await tablesHolding('marmotword')).toEqual(['kernel_run_contents']);

  const taken = await Promise.allSettled([t.kindgi.runs.resume(run.id), t.kindgi.runs.resume(run.id)]);
  expect(taken.flatMap(({ value }) => value ?? [])).toMatchObject([
    { status: 'running', input: { note: 'marmotword' } },
  ]);
  expect((await t.kindgi.runs.journal(run.id)).data.map(({ kind }) => kind)).toEqual([
    'run.queued',
    'run.started',
  ]);
});

test('a repeat is recognised by its id or else its bytes, also when they all arrive at once', async () => {
  const trigger = await create({ deliveryIdHeader: 'X-Delivery' });
  const id = { 'x-delivery': 'ada@example.com' };
  const statuses = await Promise.all(Array.from({ length: 8 }, (_, n) => status(trigger, { n }, id)));
  expect(statuses.sort()).toEqual([...Array(7).fill(200), 202]);
  expect(await fires(trigger)).toMatchObject([{ duplicates: 7 }]);

  expect(await status(trigger, { n: 0 }, { 'x-delivery': 'another' })).toBe(202);
  expect([await status(trigger, { n: 0 }), await status(trigger, { n: 0 })]).toEqual([202, 200]);
  expect(await runs(trigger)).toHaveLength(3);
  expect(
    await tablesHolding(id['x-delivery'], createHash('sha256').update(id['x-delivery']).digest('hex')),
  ).toEqual([]);
});

test('a delivery that is not signed over its bytes is refused, and audited by its address without its body', async () => {
  const trigger = await create();
  const body = '{"note": "voleword"}';
  const right = sign(trigger.secret, body);
  const wrong = [
    sign('other', body),
    sign(trigger.secret, JSON.stringify(JSON.parse(body))),
    right.slice(2),
    `${right}00`,
    `${right}zz`,
    'é',
  ];
  for (const signature of [...wrong, ''])
    expect(await status(trigger, body, { 'x-kindgi-signature': signature })).toBe(401);
  expect(await status({ ...trigger, secret: 'other' }, 'not JSON')).toBe(401);

  const recorded = await fires(trigger);
  const { data } = await t.kindgi.audit.authz.list({ outcome: 'denied' });
  expect(recorded.reduce((sum, { duplicates }) => sum + 1 + duplicates, 0)).toBe(8);
  // Two causes, and a minute may have ended in between.
  expect(data.length).toBeLessThanOrEqual(4);
  expect(data.map(({ evidence }) => evidence).reverse()).toEqual(
    recorded.map(({ fireId }) => ({ fireId, clientAddress: '127.0.0.1' })),
  );
  expect(await tablesHolding('voleword')).toEqual([]);
  expect(await status(trigger, body, { 'x-kindgi-signature': right.toUpperCase() })).toBe(202);
});

test("a sender's own header, encoding and prefix are understood", async () => {
  const trigger = await create({
    signature: { header: 'X-Shop-Signature', encoding: 'base64', prefix: 'v1=' },
  });
  const signature = sign(trigger.secret, '{}', 'base64');
  expect(await status(trigger, {}, { 'x-shop-signature': `v2=${signature}` })).toBe(401);
  expect(await status(trigger, {}, { 'x-shop-signature': `v1=${signature}` })).toBe(202);
});

test('a body may be 1 MiB and no more, whether or not it says its length', async () => {
  const trigger = await create();
  const ofSize = (bytes) => `{"a":"${'x'.repeat(bytes - 8)}"}`;
  const over = ofSize(2 ** 20 + 1);
  const chunked = await fetch(t.server.apiUrl + trigger.path, {
    method: 'POST',
    body: new Blob([over]).stream(),
    duplex: 'half',
  });
  expect([chunked.status, await status(trigger, over), await status(trigger, ofSize(2 ** 20))]).toEqual([
    413, 413, 202,
  ]);
});

test('a body of unknown length is refused at the limit, without a wait for its end', async () => {
  const { path } = await create();
  const request = httpRequest(t.server.apiUrl + path, { method: 'POST' });
  request.write(Buffer.alloc(2 ** 20 + 1));
  const [response] = await once(request, 'response');
  expect((await json(response)).error).toMatchObject({ details: { maxBytes: 2 ** 20 } });
  request.destroy();
});

test('a paused trigger skips, an unregistered one is gone, and neither keeps the body', async () => {
  const trigger = await create();
  await t.kindgi.webhooks.update(trigger.triggerId, { paused: true });
  expect(await (await send(trigger, { note: 'stoatword' })).json()).toEqual({ skipped: 'paused' });
  expect(await fires(trigger)).toMatchObject([{ outcome: 'skipped', detail: 'paused' }]);
  expect(await tablesHolding('stoatword')).toEqual([]);

  await t.kindgi.webhooks.update(trigger.triggerId, { paused: false });
  expect(await status(trigger, { note: 'stoatword' })).toBe(202);
  expect(await runs(trigger)).toHaveLength(1);
  await t.kindgi.webhooks.unregister(trigger.triggerId);
  expect(await status(trigger, {})).toBe(410);
  for (const tenantId of [randomUUID(), 'nonsense'])
    expect(await status({ ...trigger, path: trigger.path.replace(t.tenantId, tenantId) }, {})).toBe(404);
});

test.each([participant, external])(
  'the mapped person is erased from their run, and a repeat does not bring them back',
  async (selectorOf) => {
    const trigger = await create(byCustomer(selectorOf('').subject.kind));
    const event = { customer: { id: 77 }, note: 'shrewword' };
    await send(trigger, event);
    await send(trigger, { customer: { id: 770 } });

    await erase(t.kindgi, selectorOf('77'));

    expect(await status(trigger, event)).toBe(200);
    expect(await tablesHolding('shrewword')).toEqual([]);
    expect((await runs(trigger)).map(({ status }) => status)).toEqual(['pending', 'cancelled']);
  },
);

test('an event with no usable id in the mapped field is refused, unless a missing one is allowed', async () => {
  const [strict, lenient] = [
    await create(byCustomer()),
    await create(byCustomer('participant', { optional: true })),
  ];
  for (const id of ['9.1e15', '" "', '{}', '1.5'])
    expect(await status(lenient, `{"customer":{"id":${id}}}`)).toBe(400);
  expect((await (await send(strict, { customer: null })).json()).error.message).toContain('/customer/id');
  expect(await fires(strict)).toEqual([]);
  expect(await status(lenient, { customer: null })).toBe(202);
});

test('an id too long for a double keeps every digit, and its person can be erased by it', async () => {
  const trigger = await create(byCustomer());
  expect(await status(trigger, '{"customer":{"id":9007199254740993}}')).toBe(202);
  const [{ runId }] = await fires(trigger);
  expect((await t.kindgi.runs.resume(runId)).input).toEqual({ customer: { id: '9007199254740993' } });
  expect((await t.kindgi.memory.erasures.preview(participant('9007199254740993'))).counts.kernel_runs).toBe(
    1,
  );
});

test('a delivery for a person being erased is told to come again, and is taken then', async () => {
  const trigger = await create(byCustomer());
  const running = await begin(t.kindgi, { participantId: 'ada' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  const event = { customer: { id: 'ada' } };

  const deferred = await send(trigger, event);
  expect([deferred.status, deferred.headers.get('retry-after')]).toEqual([503, '60']);
  await t.kindgi.runs.end(running.id, { status: 'completed' });
  await t.kindgi.memory.erasures.wait(id);
  expect(await status(trigger, event)).toBe(202);
});

test('fires are kept 30 days, whatever the policies say', async () => {
  const trigger = await create();
  await send(trigger, {});
  await t.kindgi.runs.cancel((await runs(trigger))[0].id);
  await keep(t.kindgi, '*', 0);
  await t.advance(30 * DAY - HOUR);
  await t.kindgi.retention.sweep();
  expect([await runs(trigger), await status(trigger, {})]).toEqual([[], 200]);

  await keep(t.kindgi, '*', -1, '2.0.0');
  await t.advance(HOUR);
  expect(await fires(trigger)).toEqual([]);
});

test('a secret is shown once, is stored nowhere, and stops working when it is rotated', async () => {
  const { secret, ...trigger } = await create({}, { idempotencyKey: 'once' });
  expect(await create({}, { idempotencyKey: 'once' })).toEqual(trigger);
  expect((await t.kindgi.webhooks.list()).data).toEqual([trigger]);
  expect(await tablesHolding(secret.slice(7))).toEqual([]);

  const rotated = await t.kindgi.webhooks.rotateSecret(trigger.triggerId);
  expect([await status({ ...trigger, secret }, {}), await status(rotated, {})]).toEqual([401, 202]);
  expect(t.logs.join()).not.toContain(secret);
});

test('secrets survive a restart, and a server with another key defers and says why', async () => {
  const newKey = () => ({ KINDGI_WEBHOOK_KEY: randomBytes(32).toString('base64') });
  const older = await create();
  await t.restart(newKey());
  const newer = await create();
  await t.restart();
  expect([await status(older, {}), await status(newer, {})]).toEqual([202, 202]);

  await t.restart(newKey());
  expect(await status(newer, { n: 1 })).toBe(503);
  expect(t.logs.join()).toContain('set KINDGI_WEBHOOK_KEY');
  expect(await status(await t.kindgi.webhooks.rotateSecret(newer.triggerId), { n: 1 })).toBe(202);
  expect(await refusal(t.kindgi.webhooks.rotateSecret(randomUUID()))).toBe('404 webhook-not-found');
});
