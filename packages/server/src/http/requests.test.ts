import { request } from 'node:http';
import { expect, test } from 'vitest';
import { refusal, remember } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { DAY } from '../clock.ts';

const t = useServer();
const fact = (content) => `{"type":"note","scope":{},"content":${content}}`;
const post = (body, headers) => t.fetch('/v1/memory/facts', { method: 'POST', body, headers });
const stored = async () => (await t.kindgi.memory.facts.list({ limit: 100 })).data.length;

test.each([
  ['a NUL', fact('{"a":["\\u0000"]}'), '`content.a[0]`'],
  ['a lone surrogate', fact('"\\ud83d"'), '`content`'],
  ['a NUL in a key', fact('{"\\u0000":1}'), '`content`'],
  ['a number with no value', fact('1e999'), '`content`'],
  [
    'an integer that would be rounded',
    fact('["12345678901234567890",1e20,{"id":12345678901234567890}]'),
    '`content[2].id`',
  ],
  ['broken JSON', '{"type":', 'JSON'],
  ['bytes that are not UTF-8', Buffer.from(fact('"café"'), 'latin1'), 'UTF-8'],
  ['nothing', '', 'required'],
  ['null', 'null', 'object'],
  ['an unknown field', fact('1,"participantId":"ada"'), '`participantId`'],
  ['a date with no zone', fact('1,"validFrom":"2027-01-01T00:00:00"'), '`validFrom`'],
  ['a day that does not exist', fact('1,"validFrom":"2027-02-30T00:00:00Z"'), '`validFrom`'],
  ['the year 0', fact('1,"validFrom":"0000-01-01T00:00:00Z"'), '`validFrom`'],
  ['an id of the wrong form', fact('1,"derivedFrom":["7"]'), '`derivedFrom[0]`'],
  ['129 levels', fact('['.repeat(128) + ']'.repeat(128)), '128'],
  ['a million levels', fact('['.repeat(1e6) + ']'.repeat(1e6)), '128'],
])('a body with %s is a 400 that says where, and stores nothing', async (_, body, named) => {
  const response = await post(body);
  const { error } = await response.json();
  expect([response.status, error.code, error.message]).toEqual([
    400,
    'bad-input',
    expect.stringContaining(named),
  ]);
  expect(error.requestId).toBe(response.headers.get('x-request-id'));
  expect(await stored()).toBe(0);
});

test('128 levels, a byte order mark and any content type are taken', async () => {
  expect((await post(fact('['.repeat(127) + ']'.repeat(127)))).status).toBe(201);
  expect(
    (await post(`\ufeff${fact(1)}`, { 'content-type': 'application/x-www-form-urlencoded' })).status,
  ).toBe(201);
  expect((await post(Buffer.from(fact(1)))).status).toBe(201);
});

test.each([
  ['/v1/runs?toplevel=true', '`toplevel`'],
  ['/v1/runs?topLevel=yes', '`topLevel`'],
  ['/v1/runs?status=running&status=failed', '`status`'],
  ['/v1/runs?agentId=%00', '`agentId`'],
  ['/v1/runs?cursor=abc', '`cursor`'],
  ['/v1/memory/erasures?cursor=WyIyMDI3LTAyLTMwIiwiYSJd', '`cursor`'],
  ['/v1/runs/7', '`runId`'],
  ['/v1/runs/%zz', 'url'],
])('GET %s is a 400 that names %s', async (path, named) => {
  const response = await t.fetch(path);
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringContaining(named),
  ]);
});

test('a limit is never an error', async () => {
  await Promise.all(Array.from({ length: 101 }, () => remember(t.kindgi, 'ada', 'x')));
  const sizes = ['', 'many', '0', '-3', '2', '1000', '9'.repeat(400)].map(
    async (limit) => (await (await t.fetch(`/v1/memory/facts?cursor=&limit=${limit}`)).json()).data.length,
  );
  expect(await Promise.all(sizes)).toEqual([25, 25, 25, 25, 2, 100, 100]);
});

test('a body that says it is too large is refused before it is sent, and before the key is read', async () => {
  const sending = request(`${t.server.apiUrl}/v1/memory/facts`, {
    method: 'POST',
    headers: { 'content-length': 10 * 1024 * 1024 + 1 },
  });
  const response = await new Promise((resolve) => sending.on('response', resolve).flushHeaders());
  sending.destroy();
  expect(response.statusCode).toBe(413);
});

test('a body that turns out too large is refused too', async () => {
  const body = new Blob([fact(`"${'x'.repeat(10 * 1024 * 1024)}"`)]).stream();
  const response = await t.fetch('/v1/memory/facts', { method: 'POST', body, duplex: 'half' });
  expect((await response.json()).error).toMatchObject({
    code: 'request-too-large',
    details: { maxBytes: 10_485_760 },
  });
});

test('answers are never cached, echo the request id, and an unknown route is named as such', async () => {
  const response = await t.fetch('/v1/nothing', { headers: { 'x-request-id': 'trace-7' } });
  expect((await response.json()).error).toMatchObject({ code: 'route-not-found', requestId: 'trace-7' });
  expect(response.headers.get('cache-control')).toBe('no-store');
});

test('a write under one idempotency key is done once, for a day', async () => {
  const headers = { 'idempotency-key': 'k' };
  const first = await (await post(fact(1), headers)).json();
  const repeat = await post(fact(1), headers);
  expect([repeat.status, repeat.headers.get('x-idempotent-replay'), await repeat.json()]).toEqual([
    201,
    'true',
    first,
  ]);
  expect((await (await post(fact(2), headers)).json()).error.code).toBe('idempotency-key-body-mismatch');
  await t.advance(DAY);
  expect((await post(fact(2), headers)).status).toBe(201);
  expect(await stored()).toBe(2);
});

test('copies of a write that arrive together store it once, and a refused write leaves its key free', async () => {
  const headers = { 'idempotency-key': 'k' };
  expect((await post(fact('1,"embedding":[0]'), headers)).status).toBe(400);
  const answers = await Promise.all(
    Array.from({ length: 8 }, async () => (await post(fact(1), headers)).json()),
  );
  expect(
    answers.flatMap(({ error }) => error?.code ?? []).filter((code) => code !== 'idempotency-key-in-flight'),
  ).toEqual([]);
  expect(await stored()).toBe(1);
});

test("a key's secret is shown once, stops working when it is revoked or expires, and a member's can't erase", async () => {
  const { tokens } = t.kindgi;
  const key = { idempotencyKey: 'mint' };
  const { token, ...meta } = await tokens.mint({ expiresAt: '2999-01-01T00:00:00Z' }, key);
  expect(await tokens.mint({ expiresAt: '2999-01-01T00:00:00Z' }, key)).toEqual(meta);
  const member = clientFor(t.server.apiUrl, token);
  expect(await refusal(member.memory.erasures.list())).toBe('403 permission-denied');
  expect(await refusal(t.kindgi.tenants.create({ name: 'not the owner' }))).toBe('403 permission-denied');
  await tokens.revoke(meta.tokenId);
  expect(await refusal(member.identity.whoami())).toBe('401 auth-revoked');

  const brief = await tokens.mint({ expiresAt: new Date(Date.parse(meta.createdAt) + DAY).toISOString() });
  await t.advance(DAY);
  expect(await refusal(clientFor(t.server.apiUrl, brief.token).identity.whoami())).toBe('401 auth-expired');
  expect(await refusal(clientFor(t.server.apiUrl, 'kgi_bt_unknown').identity.whoami())).toBe(
    '401 auth-missing',
  );
});
