import { nameOf, type Schema } from '../contract/model.ts';
import { identifier, quote } from './syntax.ts';

export type Schemas = Record<string, Schema>;

export interface Field {
  wireName: string;
  name: string;
  schema: Schema;
  required: boolean;
  /** JSON's null is one of its values, so `None` can't stand for "left out". */
  nullable: boolean;
}

/** Names that a field would hide: pydantic's own, and those that annotations use. */
const RESERVED = `construct copy dict json schema schema_json validate model_config model_copy model_dump
  model_extra model_fields bool bytes datetime float int list str self models`.split(/\s+/);

const SCALARS: Record<string, string> = {
  string: 'str',
  integer: 'int',
  number: 'float',
  boolean: 'bool',
  null: 'None',
};

export const variantsOf = (schema: Schema): Schema[] | undefined =>
  schema.oneOf ?? (schema as { anyOf?: Schema[] }).anyOf;

export const resolve = (schema: Schema, schemas: Schemas): Schema =>
  schema.$ref ? resolve(schemas[nameOf(schema.$ref)] ?? {}, schemas) : schema;

function partsOf(schema: Schema, schemas: Schemas): Schema[] {
  const resolved = resolve(schema, schemas);
  return [...(resolved.allOf ?? []).flatMap((part) => partsOf(part, schemas)), resolved];
}

/** Whether it becomes a class. An object with no declared fields is a dict, unless it allows none. */
export const isModel = (schema: Schema, schemas: Schemas): boolean =>
  partsOf(schema, schemas).some((part) => part.properties || part.additionalProperties === false);

export function fieldsOf(schema: Schema, schemas: Schemas): Field[] {
  const parts = partsOf(schema, schemas);
  const properties: Schemas = Object.assign({}, ...parts.map((part) => part.properties));
  const taken = [...RESERVED];
  return Object.entries(properties).map(([wireName, schema]) => {
    const name = identifier(wireName, taken);
    taken.push(name);
    return {
      wireName,
      name,
      schema,
      required: parts.some(({ required }) => required?.includes(wireName)),
      nullable: acceptsNone(annotation(schema, { schemas, named: (name) => name, argument: true })),
    };
  });
}

const acceptsNone = (type: string): boolean => /^Any$|\bNone$/.test(type);

export const optional = (type: string): string => (acceptsNone(type) ? type : `${type} | None`);

export interface Usage {
  schemas: Schemas;
  /** How this module writes a schema's name. */
  named(name: string): string;
  /** An argument takes any sequence, and a mapping in place of a model. */
  argument?: boolean;
}

function union(types: string[]): string {
  const distinct = [...new Set(types)].sort((a, b) => Number(a === 'None') - Number(b === 'None'));
  return distinct.length === 0 || distinct.includes('Any') ? 'Any' : distinct.join(' | ');
}

function reference(name: string, usage: Usage, inlining: string[]): string {
  const target = usage.schemas[name];
  if (!target || inlining.includes(name)) return 'Any';
  if (isModel(target, usage.schemas) || target.discriminator) {
    return `${usage.named(name)}${usage.argument ? ' | Mapping[str, Any]' : ''}`;
  }
  const inlined = annotation(target, usage, [...inlining, name]);
  return target.enum && !acceptsNone(inlined) ? usage.named(name) : inlined;
}

/** The Python type of a schema. An enum also takes `str`, so that a new value breaks nobody. */
export function annotation(schema: Schema, usage: Usage, inlining: string[] = []): string {
  const nested = (inner?: Schema | boolean): string =>
    typeof inner === 'object' ? annotation(inner, usage, inlining) : 'Any';
  if (schema.$ref) return reference(nameOf(schema.$ref), usage, inlining);
  if (schema.allOf?.length === 1 && !schema.properties) return nested(schema.allOf[0]);
  const variants = schema.type ? undefined : variantsOf(schema);
  if (variants) return union(variants.map(nested));
  const words = schema.enum?.filter((value) => typeof value === 'string') ?? [];
  const implied = words.length > 0 ? 'string' : isModel(schema, usage.schemas) ? 'object' : [];
  return union(
    [schema.type ?? implied].flat().map((type) => {
      if (type === 'array') return `${usage.argument ? 'Sequence' : 'list'}[${nested(schema.items)}]`;
      if (type === 'object') {
        const values = schema.properties ? 'Any' : nested(schema.additionalProperties);
        return `${usage.argument ? 'Mapping' : 'dict'}[str, ${values}]`;
      }
      if (type !== 'string') return SCALARS[type] ?? 'Any';
      if (words.length > 0) return `Literal[${words.map(quote).join(', ')}] | str`;
      if (schema.format === 'binary') return usage.argument ? 'FileInput' : 'Any';
      if (schema.format === 'date-time') return usage.argument ? 'datetime | str' : 'datetime';
      return 'str';
    }),
  );
}
