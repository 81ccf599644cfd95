import { afterAll, expect, test } from 'vitest';
import { clientFor } from '../src/client.ts';
import { startMock, startTestServer } from '../src/index.ts';
import { startPrism } from '../src/prism.ts';
import { operationOf, operations } from './support/contract.ts';
import { SETTINGS, scenarios } from './support/scenario.ts';
import { violations } from './support/violations.ts';

/** A client and a `fetch` that hold every answer to the contract, and note the operations that succeed. */
function checked(apiUrl, token, succeeded) {
  async function send(request) {
    const operation = operationOf(request);
    const response = await fetch(request);
    expect.soft(await violations(operation, response)).toEqual([]);
    if (response.ok) succeeded.add(operation.id);
    return response;
  }
  return {
    kindgi: clientFor(apiUrl, token, send),
    fetch: (path, init) => send(new Request(apiUrl + path, init)),
  };
}

/** Notes each call of an operation's method, as a function that makes the same call elsewhere. */
function recordCalls(stage) {
  const calls = [];
  for (const path of ['fetch', ...operations.map(({ sdkMethod }) => `kindgi.${sdkMethod}`)]) {
    const names = path.split('.');
    const name = names.pop();
    const resourceIn = (root) => names.reduce((parent, key) => parent?.[key], root);
    const method = resourceIn(stage)?.[name];
    if (!method) continue;
    resourceIn(stage)[name] = (...args) => {
      calls.push((other) => resourceIn(other)[name](...args));
      return method(...args);
    };
  }
  return calls;
}

const succeeded = { server: new Set(), mock: new Set() };
const server = await startTestServer({ settings: SETTINGS });
const proxy = await startPrism(0, server.apiUrl);
const mock = await startMock();
afterAll(() => Promise.all([proxy.stop(), mock.stop(), server.stop()]));

test.for(scenarios)('$area: the server and the mock keep to the contract', async ({ run }) => {
  await server.reset();
  const stage = checked(proxy.apiUrl, server.token, succeeded.server);
  const calls = recordCalls(stage);
  await run({ ...stage, advanceClock: server.advanceClock });

  const onMock = checked(mock.apiUrl, mock.token, succeeded.mock);
  for (const call of calls) {
    const answer = await call(onMock);
    if (answer instanceof ReadableStream) await new Response(answer).arrayBuffer();
  }
});

test.for(['server', 'mock'])('a scenario has called every operation with success on the %s', (target) => {
  expect(operations.map(({ id }) => id).filter((id) => !succeeded[target].has(id))).toEqual([]);
});
