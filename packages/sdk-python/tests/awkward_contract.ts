// Prints the Python files of today's contract with shapes added that it does not have yet.
import { loadContract, type Operation, type Schema } from '../../../scripts/contract/model.ts';
import emit from '../../../scripts/emitters/python.ts';

const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });
const text: Schema = { type: 'string' };

const schemas: Record<string, Schema> = {
  Import: {
    description: 'Quotes """ and a backslash \\ end "this"',
    type: 'object',
    required: ['class'],
    properties: {
      ...Object.fromEntries(
        [
          'class',
          'json',
          'list',
          'self',
          'timeout',
          'id',
          'snake_case',
          'snakeCase',
          'HTTPStatus',
          '2fa',
        ].map((name) => [name, text]),
      ),
      cleared: { type: ['string', 'null'] },
      nested: { type: 'object', additionalProperties: { type: 'array', items: ref('Tree') } },
      inline: { type: 'object', properties: { a: text } },
      either: { oneOf: [text, { type: 'integer' }, ref('Leaf')] },
      loop: ref('Loop'),
    },
  },
  Loop: { type: 'array', items: ref('Loop') },
  Tree: {
    oneOf: [ref('Leaf'), ref('Branch')],
    discriminator: { propertyName: 'nodeKind', mapping: { leaf: '#/components/schemas/Leaf' } },
  },
  Leaf: { type: 'object', required: ['nodeKind'], properties: { nodeKind: text, value: {} } },
  Branch: { allOf: [ref('Leaf'), { properties: { children: { type: 'array', items: ref('Tree') } } }] },
  Narrowed: { allOf: [ref('Leaf'), { required: ['value'], properties: { value: { type: 'integer' } } }] },
  Trees: { type: 'array', items: ref('Tree') },
  Nothing: { type: 'object', additionalProperties: false },
};

const json = (schemaName: string) => ({ mediaType: 'application/json', schemaName, required: true });

const operation = (id: string, traits: Partial<Operation>): Operation => ({
  id,
  sdkMethod: id,
  method: 'POST',
  path: '/odd/{id}',
  summary: 'Do it',
  role: 'member',
  referenceOnly: false,
  keyed: false,
  pathParams: [{ name: 'id', in: 'path', required: true, schema: text }],
  queryParams: [],
  status: 200,
  answer: json('Import'),
  ...traits,
});

const contract = await loadContract();
const operations = [
  operation('odd.import', {
    body: json('Import'),
    queryParams: [{ name: 'class', in: 'query', schema: text }],
  }),
  operation('odd.trees.plant', { body: json('Tree'), answer: json('Trees') }),
  operation('odd.trees', { body: json('Nothing'), answer: { mediaType: '' } }),
  operation('odd.raw', { body: { mediaType: 'text/plain', required: true }, answer: json('Narrowed') }),
];
const files = await emit({
  ...contract,
  schemas: { ...contract.schemas, ...schemas },
  operations: [...contract.operations, ...operations],
});
console.log(JSON.stringify(files));
