import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { isUuid } from '../db/ids.ts';
import { schemas } from '../generated/routes.ts';
import { type ApiError, badInput } from './errors.ts';
import { checkStorable, fieldPath } from './json-body.ts';
import type { ParameterSchema } from './route.ts';

const { validate: isRfc3339 } = fullFormats['date-time'] as { validate: (text: string) => boolean };

function isTime(text: string): boolean {
  const year = new Date(text).getUTCFullYear();
  return isRfc3339(text) && year >= 1000 && year <= 9999;
}

const ajv = new Ajv2020({
  strict: false,
  discriminator: true,
  formats: { uuid: isUuid, 'date-time': isTime },
});
for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(absolute(schema), name);

/** Each schema is registered under its bare name, so that it is compiled once and only when it is needed. */
function absolute(schema: object): object {
  return JSON.parse(JSON.stringify(schema).replaceAll('#/components/schemas/', ''));
}

const FORMATS: Record<string, string> = {
  uuid: 'must be a UUID',
  'date-time': 'must be a time with seconds and a zone, such as 2027-01-31T09:30:00Z',
};

function explain({ keyword, instancePath, params, message }: ErrorObject, prefix: string[]): ApiError {
  const at = (...more: string[]): string =>
    fieldPath([...prefix, ...instancePath.split('/').slice(1), ...more]);
  switch (keyword) {
    case 'required':
      return badInput(at(params.missingProperty), 'is required');
    case 'additionalProperties':
      return badInput(at(params.additionalProperty), 'is not a known field');
    case 'enum':
      return badInput(at(), `must be one of: ${params.allowedValues.join(', ')}`);
    case 'discriminator':
      return badInput(at(params.tag), 'is missing, or not a known one');
    case 'format':
      return badInput(at(), FORMATS[params.format] ?? `must be a ${params.format}`);
    case 'pattern':
      return badInput(at(), params.pattern === '\\S' ? 'must not be blank' : `must match ${params.pattern}`);
    case 'minLength':
      return badInput(at(), 'must not be empty');
    case 'minProperties':
    case 'maxProperties':
      return badInput(at(), `must have exactly ${params.limit} of its fields`);
    default:
      return badInput(at(), message?.replace('NOT', 'not') ?? 'is not valid');
  }
}

function check(validate: ValidateFunction, value: unknown, prefix: string[] = []): void {
  if (!validate(value)) throw explain(validate.errors?.[0] as ErrorObject, prefix);
}

/** Throws a 400 unless `value` fits the contract's schema of that name. */
export function validateSchema(schemaName: string, value: unknown, prefix?: string[]): void {
  check(ajv.getSchema(schemaName) as ValidateFunction, value, prefix);
}

function fromText(
  name: string,
  text: unknown,
  schema: ParameterSchema['properties'][string] | undefined,
): unknown {
  if (typeof text !== 'string') throw badInput(name, 'must be given once');
  if (!schema) throw badInput(name, 'is not a known parameter');
  // A page's `limit` is never an error.
  if (name === 'limit') return /^\d+/.test(text) ? Math.min(Number.parseInt(text, 10), 1e9) : undefined;
  const { type } = (schemas[schema.$ref?.split('/').pop() ?? ''] ?? schema) as { type?: string };
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  if ((type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return text;
}

/** Reads path or query parameters, which arrive as text. */
export function parameterReader(schema: ParameterSchema): (given: unknown) => object {
  let validate: ValidateFunction | undefined;
  return (given) => {
    const values: Record<string, unknown> = {};
    for (const [name, text] of Object.entries(given as object)) {
      values[name] = fromText(
        name,
        text,
        Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined,
      );
    }
    checkStorable(values);
    validate ??= ajv.compile(absolute(schema));
    check(validate, values);
    return values;
  };
}
