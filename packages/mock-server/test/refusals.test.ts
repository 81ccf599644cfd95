// Straight to the server, since Prism's proxy would answer most of these itself.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../../server/src/db/database.ts';
import { MAX_BODY_BYTES } from '../../server/src/http/json-body.ts';
import { startWithDatabase } from '../src/test-server.ts';
import { operations } from './support/contract.ts';
import { SETTINGS } from './support/scenario.ts';
import { violations } from './support/violations.ts';

const [server, database] = await startWithDatabase({ settings: SETTINGS });
afterAll(server.stop);

const { tokens } = server.client;
const member = await tokens.mint({ role: 'member' });
const admin = await tokens.mint({ role: 'admin' });
const revoked = await tokens.mint({ role: 'admin' });
const expired = await tokens.mint({ role: 'admin', expiresAt: new Date(Date.now() + 600_000).toISOString() });
await tokens.revoke(revoked.tokenId);
await server.advanceClock(600_000);

const urlOf = (operation) => server.apiUrl + operation.path.replace(/{\w+}/g, () => randomUUID());

/** The status and code of an answer, which must also keep to the contract. */
async function outcome(operation, response) {
  expect(await violations(operation, response)).toEqual([]);
  return `${response.status} ${(await response.json()).error?.code}`;
}

async function call(operation, token, { query = '', body } = {}) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return outcome(
    operation,
    await fetch(urlOf(operation) + query, { method: operation.method, headers, body }),
  );
}

describe.for(operations.filter(({ role }) => role !== 'public'))('$id', (operation) => {
  test('takes a key that is known, not revoked and not expired', async () => {
    expect(await call(operation, undefined)).toBe('401 auth-missing');
    expect(await call(operation, 'kgi_bt_unknown')).toBe('401 auth-missing');
    expect(await call(operation, revoked.token)).toBe('401 auth-revoked');
    expect(await call(operation, expired.token)).toBe('401 auth-expired');
  });

  test(`takes the role ${operation.role}, and then refuses an unknown parameter`, async () => {
    const withKey = (token) => call(operation, token, { query: '?noSuchParameter=1' });
    const [denied, letIn] = ['403 permission-denied', '400 bad-input'];
    expect(await withKey(member.token)).toBe(operation.role === 'member' ? letIn : denied);
    expect(await withKey(admin.token)).toBe(operation.role === 'owner' ? denied : letIn);
    expect(await withKey(server.token)).toBe(letIn);
  });

  test('answers 503 when the database is away, and 500 when the server fails', async ({ onTestFinished }) => {
    const read = vi.spyOn(database, 'query');
    onTestFinished(() => read.mockRestore());
    read.mockRejectedValue(new DatabaseUnavailable());
    expect(await call(operation, server.token)).toBe('503 database-busy');
    read.mockRejectedValue(new Error());
    expect(await call(operation, server.token)).toBe('500 internal-server-error');
  });

  if (!operation.takesJson) return;

  test('refuses a body that is not JSON', async () => {
    expect(await call(operation, server.token, { body: '{' })).toBe('400 bad-input');
  });

  test('refuses a body over the limit before it is sent', async () => {
    const headers = { authorization: `Bearer ${server.token}`, 'content-length': MAX_BODY_BYTES + 1 };
    const sending = request(urlOf(operation), { method: operation.method, headers });
    sending.flushHeaders();
    const [answer] = await once(sending, 'response');
    const response = new Response(await text(answer), { status: answer.statusCode, headers: answer.headers });
    sending.destroy();
    expect(await outcome(operation, response)).toBe('413 request-too-large');
  });
});
