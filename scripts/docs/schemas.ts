// The contract's schemas as Markdown. An object gets a section of its own, and any other is spelt out where it is used.
import { nameOf, type Schema } from '../contract/model.ts';
import { blocks, code, codeList, prose, sentences, table } from './markdown.ts';

export const REFERENCE_ONLY = '**This server only.**';

export interface Catalogue {
  schemas: Record<string, Schema>;
  /** The link to an object's section, from the page being written. */
  linkTo(name: string): string;
}

export interface Field {
  name: string;
  schema: Schema;
  required?: boolean;
}

const LIMITS: Record<string, (limit: string) => string> = {
  minimum: (limit) => `at least ${limit}`,
  exclusiveMinimum: (limit) => `above ${limit}`,
  maximum: (limit) => `at most ${limit}`,
  maxLength: (limit) => `up to ${limit} characters`,
  maxItems: (limit) => `up to ${limit} items`,
};

const hasSection = ({ properties, allOf, oneOf }: Schema): boolean => Boolean(properties ?? allOf ?? oneOf);

function inlined(schema: Schema, schemas: Catalogue['schemas']): Schema {
  const { $ref, ...own } = schema;
  const target = $ref && schemas[nameOf($ref)];
  return target && !hasSection(target) ? inlined({ ...target, ...own }, schemas) : schema;
}

function typeOf(given: Schema, catalogue: Catalogue): string {
  const schema = inlined(given, catalogue.schemas);
  if (schema.$ref) return catalogue.linkTo(nameOf(schema.$ref));
  if ('const' in schema) return code(String(schema.const));
  if (schema.enum) return codeList(schema.enum);
  if (schema.items) return `list of ${typeOf(schema.items, catalogue)}`;
  if (typeof schema.additionalProperties === 'object')
    return `map of ${typeOf(schema.additionalProperties, catalogue)}`;
  return schema.format ?? [schema.type ?? 'any JSON'].flat().join(' or ');
}

function limitsOf(schema: Schema): string | undefined {
  const limits = Object.entries(schema)
    .flatMap(([keyword, limit]) => LIMITS[keyword]?.(limit.toLocaleString('en')) ?? [])
    .join(', ');
  return limits && `${limits.charAt(0).toUpperCase()}${limits.slice(1)}.`;
}

export const fieldTable = (heading: string, fields: Field[], catalogue: Catalogue): string =>
  table(
    [heading, 'Type', 'Notes'],
    fields.map(({ name, schema: given, required }) => {
      const schema = inlined(given, catalogue.schemas);
      return [
        sentences(code(name), required && '(required)'),
        typeOf(given, catalogue),
        sentences(schema['x-reference-only'] && REFERENCE_ONLY, prose(schema.description), limitsOf(schema)),
      ];
    }),
  );

export function schemaSection(name: string, catalogue: Catalogue): string {
  const schema = catalogue.schemas[name] as Schema;
  const parts = [schema, ...(schema.allOf ?? [])];
  const links = (members: Schema[]): string => members.map((member) => typeOf(member, catalogue)).join(', ');
  const bases = parts.filter(({ $ref }) => $ref);
  const fields = parts.flatMap(({ properties = {}, required = [] }) =>
    Object.entries(properties).map(([name, schema]) => ({ name, schema, required: required.includes(name) })),
  );
  return blocks(
    `### ${name}`,
    sentences(
      schema['x-reference-only'] && REFERENCE_ONLY,
      prose(schema.description),
      bases.length > 0 && `It has the fields of ${links(bases)}.`,
      schema.oneOf &&
        `By its ${code(`${schema.discriminator?.propertyName}`)}, one of ${links(schema.oneOf)}.`,
    ),
    fields.length > 0 && fieldTable('Field', fields, catalogue),
  );
}
