// A key that has worked is looked up within a shared write. The keys change here by SQL, as they would on another replica.
import { describe, expect, test } from 'vitest';
import { begin, participant, refusal } from '../../testing/actions.ts';
import { dump } from '../../testing/dump.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { after, HOUR } from '../clock.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

async function usedKey(body = {}) {
  const { token, tokenId } = await t.kindgi.tokens.mint({ role: 'admin', ...body });
  const kindgi = clientFor(t.server.apiUrl, token);
  const run = await kindgi.runs.begin({ agent: 'support', input: 1 }, { idempotencyKey: 'first' });
  return { kindgi, tokenId, run };
}

const revoke = (id) => t.server.database.query(sql`update api_keys set revoked_at = now() where id = ${id}`);

const CALLS = {
  begin: ({ kindgi }) => begin(kindgi),
  'a repeat': ({ kindgi }) => kindgi.runs.begin({ agent: 'support', input: 1 }, { idempotencyKey: 'first' }),
  'a heartbeat': ({ kindgi, run }) => kindgi.runs.record(run.id, { records: [] }),
  end: ({ kindgi, run }) => kindgi.runs.end(run.id, { status: 'completed' }),
  'a body too large to share': ({ kindgi }) => begin(kindgi, { input: 'x'.repeat(100_000) }),
  'bad input': ({ kindgi }) => kindgi.runs.begin({ unknown: true }),
  'a run that is not there': ({ kindgi, tokenId }) => kindgi.runs.end(tokenId, { status: 'completed' }),
  'an erasure': ({ kindgi }) => kindgi.memory.erasures.create(participant('ada')),
};

describe.each(Object.entries(CALLS))('%s', (_, call) => {
  test('is refused as soon as its key is revoked, and leaves nothing behind', async () => {
    const key = await usedKey();
    await revoke(key.tokenId);
    const before = await dump(t.server.database);
    expect(await refusal(call(key))).toBe('401 auth-revoked');
    const known = new Set(before);
    const added = (await dump(t.server.database)).filter((row) => !known.has(row));
    expect(added.filter((row) => row.includes(t.tenantId))).toEqual([]);
  });
});

test('a key that was purged or has expired is refused for that reason', async () => {
  const purged = await usedKey();
  await t.server.database.query(sql`delete from api_keys where id = ${purged.tokenId}`);
  expect(await refusal(begin(purged.kindgi))).toBe('401 auth-missing');
  const expiring = await usedKey({ expiresAt: after(new Date(), HOUR).toISOString() });
  await t.advance(2 * HOUR);
  expect(await refusal(begin(expiring.kindgi))).toBe('401 auth-expired');
});

test('a revoked key fails alone among the writes that come with it', async () => {
  const { kindgi, tokenId } = await usedKey();
  await revoke(tokenId);
  const outcomes = await Promise.all([t.kindgi, kindgi, t.kindgi].map((client) => refusal(begin(client))));
  expect(outcomes).toEqual(['not refused', '401 auth-revoked', 'not refused']);
});

test('each call of a working key has one decision in the audit trail, whether it succeeds or not', async () => {
  const key = await usedKey();
  for (const call of Object.values(CALLS)) await refusal(call(key));
  const decisions = await t.server.database.query(
    sql`select from audit_events where kind = 'authz-decision' and detail ->> 'tokenId' = ${key.tokenId}`,
  );
  expect(decisions).toHaveLength(1 + Object.keys(CALLS).length);
});
