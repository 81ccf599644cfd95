import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { contract, type Operation, resolve } from './contract.ts';

const partsOf = (schema) => [...(schema.allOf ?? []), ...(schema.oneOf ?? []), ...(schema.anyOf ?? [])];
const declaresFields = (schema) =>
  'properties' in resolve(schema) || partsOf(resolve(schema)).some(declaresFields);

/** Closed where it is used and not where it is defined, since `allOf` may add fields to a definition. */
const closed = (schema) => ({
  ...closedWithin(schema),
  ...(declaresFields(schema) && { unevaluatedProperties: false }),
});

const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

function closedWithin(schema) {
  const copy = { ...schema };
  if (schema.$ref) copy.$ref = schema.$ref.split('/').at(-1);
  if (schema.properties) copy.properties = mapValues(schema.properties, closed);
  for (const key of ['items', 'additionalProperties'])
    if (typeof schema[key] === 'object') copy[key] = closed(schema[key]);
  for (const key of ['allOf', 'oneOf', 'anyOf']) if (schema[key]) copy[key] = schema[key].map(closedWithin);
  return copy;
}

// The contract leaves answers open so that they can grow. Here a field that it does not declare is a leak.
const ajv = addFormats(
  new Ajv2020({
    strict: false,
    allErrors: true,
    schemas: mapValues(contract.components.schemas, closedWithin),
  }),
);
const validators = new Map();

function bodyViolations(schema, body): string[] {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema);
  if (validate(body)) return [];
  return validate.errors.map(({ instancePath, message, params }) =>
    params.unevaluatedProperty
      ? `${instancePath}/${params.unevaluatedProperty} is not declared`
      : `${instancePath || 'the body'} ${message}`,
  );
}

async function findViolations(operation: Operation, response: Response): Promise<string[]> {
  const mediaType = response.headers.get('content-type')?.split(';')[0];
  if (mediaType === 'application/problem+json') return [`Prism refused: ${await response.text()}`];
  // Prism lets an undeclared 4xx through, with only this header to show for it.
  if (response.headers.has('sl-violations')) return [`Prism found ${response.headers.get('sl-violations')}`];
  const declared = operation.responses[response.status];
  if (!declared) return ['the status is not declared'];
  const { content = {} } = resolve(declared);
  const media = content[mediaType] ?? content['*/*'];
  if (!media) return mediaType ? [`${mediaType} is not declared`] : [];
  return media === content['application/json'] ? bodyViolations(media.schema, await response.json()) : [];
}

/** The ways in which an answer breaks the contract. Its body stays unread. */
export const violations = async (operation: Operation, response: Response): Promise<string[]> =>
  (await findViolations(operation, response.clone())).map(
    (violation) => `${operation.id} ${response.status}: ${violation}`,
  );
