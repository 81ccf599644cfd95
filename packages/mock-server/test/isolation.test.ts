import { afterAll, expect, test } from 'vitest';
import { dump } from '../../server/testing/dump.ts';
import { clientFor } from '../src/client.ts';
import { startWithDatabase } from '../src/test-server.ts';
import { operationOf, operations } from './support/contract.ts';
import { SETTINGS, scenarios } from './support/scenario.ts';
import { violations } from './support/violations.ts';

const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

let heldAt: Date | undefined;
const [server, database] = await startWithDatabase(
  { settings: SETTINGS },
  { now: () => heldAt ?? new Date() },
);
const { tenantId, userId } = await server.client.identity.whoami();
afterAll(server.stop);

async function rowsOfFirstTenant() {
  await server.advanceClock(0);
  return (await database.transaction(dump)).filter((row) => row.includes(tenantId)).sort();
}

/** Sends a request of the first tenant's with a new tenant's admin key, at the moment when it would succeed. */
async function tryAsAnotherTenant(request, operation, owed404) {
  const { token, tenantId: ownId } = await server.client.tenants.create({ name: 'another' });
  const headers = new Headers(request.headers);
  headers.set('authorization', `Bearer ${token}`);
  // The new tenant's first key rightly says who made it.
  const known = ownId + userId + request.url + (await request.clone().text());

  // While the clock is held no background work falls due, so any change is this request's.
  heldAt = new Date();
  const before = await rowsOfFirstTenant();
  const response = await fetch(new Request(request.clone(), { headers }));
  expect.soft(await violations(operation, response)).toEqual([]);
  const answer = await response.text();
  const after = await rowsOfFirstTenant();
  heldAt = undefined;

  const what = `${operation.id} with another tenant's key`;
  const idsKept = new Set(before.join().match(UUIDS));
  const idsShown = (answer.match(UUIDS) ?? []).filter((id) => idsKept.has(id) && !known.includes(id));
  expect.soft(after, `rows after ${what}`).toEqual(before);
  expect.soft(idsShown, `ids shown by ${what}`).toEqual([]);
  if (operation.role === 'owner') expect.soft(response.status, what).toBe(403);
  else if (owed404) expect.soft(response.status, what).toBe(404);
  else expect.soft(response.status, what).toBeLessThan(500);
}

const tried = new Set();

test.for(scenarios)(
  '$area: another tenant finds nothing and changes nothing',
  async ({ run, sameForEveryTenant }) => {
    async function send(request) {
      const operation = operationOf(request);
      if (operation.role !== 'public') {
        const owed404 = operation.pathParameters.length > 0 && !sameForEveryTenant.includes(operation.id);
        await tryAsAnotherTenant(request, operation, owed404);
      }
      const response = await fetch(request);
      if (response.ok) tried.add(operation.id);
      return response;
    }

    await server.reset();
    await run({
      kindgi: clientFor(server.apiUrl, server.token, send),
      fetch: (path, init) => send(new Request(server.apiUrl + path, init)),
      advanceClock: server.advanceClock,
    });
  },
);

test("every operation that takes a key was tried with another tenant's", () => {
  expect(
    operations.filter(({ id, role }) => role !== 'public' && !tried.has(id)).map(({ id }) => id),
  ).toEqual([]);
});
