import * as exported from '@kindgi/sdk/zod';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import contract from '../../mock-server/generated/openapi.json' with { type: 'json' };

const schemas = { ...exported };
const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(
  { components: contract.components },
  'contract',
);
const contractAccepts = (name, value) => ajv.validate(`contract#/components/schemas/${name}`, value);

/** Every example in the contract, with the name of its schema. */
function* examplesIn(node) {
  if (typeof node !== 'object' || node === null) return;
  const name = node.schema?.$ref?.split('/').pop();
  const shared = node.examples?.default?.$ref?.split('/').pop();
  const example = node.example ?? contract.components.examples[shared]?.value;
  if (name && example) yield [name, example];
  for (const child of Object.values(node)) yield* examplesIn(child);
}
const examples = [...examplesIn(contract)].filter(
  ([name]) => !JSON.stringify(contract.components.schemas[name]).includes('"binary"'),
);

function* places(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Array.isArray(value) ? value.keys() : [...Object.keys(value), 'stray']) {
    yield [value, key];
    yield* places(value[key]);
  }
}

test('every schema of the contract is exported, and gives its examples back unchanged', () => {
  expect(Object.keys(schemas).sort()).toEqual(Object.keys(contract.components.schemas).sort());
  expect(examples.length).toBeGreaterThan(50);
  for (const [name, example] of examples) expect(schemas[name].parse(example), name).toEqual(example);
});

test('a changed example passes exactly when the contract accepts it', () => {
  const values = [
    undefined,
    null,
    true,
    false,
    -2,
    0,
    1.5,
    1e7,
    '',
    ' ',
    'x',
    'x'.repeat(257),
    '🌱'.repeat(200),
    [],
    {},
  ];
  const times = [
    '2026-01-05',
    '2026-01-05T09:00:00',
    '2026-01-05T09:00Z',
    '2026-01-05T09:00:00.123456+02:00',
  ];
  const change = [
    fc.constantFrom(...examples),
    fc.nat(),
    fc.constantFrom(...values, ...times, crypto.randomUUID()),
  ];
  const property = fc.property(...change, ([name, example], place, value) => {
    const copy = structuredClone(example);
    const all = [...places(copy)];
    const [parent, key] = all[place % all.length];
    parent[key] = value;
    const changed = JSON.parse(JSON.stringify(copy));
    expect(schemas[name].safeParse(changed).success, `${name}: ${key}`).toBe(contractAccepts(name, changed));
  });
  fc.assert(property, { seed: 3, numRuns: 5000 });
});

test('a selector needs exactly one known field', () => {
  const selectors = [
    {},
    { factID: 'f' },
    { factId: 'f', conversationId: 'c' },
    { factId: 'f', conversationId: undefined },
  ];
  expect(selectors.map((selector) => schemas.ErasureSelector.safeParse(selector).success)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});
