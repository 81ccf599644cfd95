// The contract tests are only as good as this check.
import { expect, test } from 'vitest';
import { operations, resolve } from './support/contract.ts';
import { violations } from './support/violations.ts';

const byId = (id) => operations.find((operation) => operation.id === id);
const check = (id, body, init) => violations(byId(id), Response.json(body, init));

function examplesOf(id, status) {
  const { example, examples = {} } = resolve(byId(id).responses[status]).content?.['application/json'] ?? {};
  return example ? [example] : Object.values(examples).map((each) => resolve(each).value);
}

test('every example in the contract passes', async () => {
  for (const { id, responses } of operations)
    for (const status of Object.keys(responses))
      for (const body of examplesOf(id, status))
        expect.soft(await check(id, body, { status: Number(status) })).toEqual([]);
});

test('an undeclared field is found inside a list, and beside an allOf', async () => {
  const page = { data: [{ ...examplesOf('tokens.get', 200)[0], secretHash: 'x' }], hasMore: false };
  expect(await check('tokens.list', page)).toContain('tokens.list 200: /data/0/secretHash is not declared');
  expect(
    await check('tokens.mint', { ...examplesOf('tokens.mint', 201)[0], secretHash: 'x' }, { status: 201 }),
  ).toEqual(['tokens.mint 201: /secretHash is not declared']);
});

test("a missing field, an undeclared status and Prism's header are each found", async () => {
  expect(await check('probes.health', {})).toEqual([expect.stringContaining("required property 'ok'")]);
  expect(await check('probes.health', {}, { status: 418 })).toEqual([expect.stringContaining('status')]);
  expect(await check('probes.health', { ok: true }, { headers: { 'sl-violations': '[1]' } })).toHaveLength(1);
});
