import { nameOf, type Schema } from '../contract/model.ts';
import { LIBRARY, pascalCase, scope } from './syntax.ts';

const SCALARS: Record<string, string> = { integer: 'Long', number: 'Double', boolean: 'Boolean' };
const STRING_FORMATS: Record<string, string> = { 'date-time': 'Instant', binary: 'Upload' };

export const enumValues = (schema: Schema): string[] => [
  ...new Set(schema.enum?.filter((value) => typeof value === 'string')),
];

/** The Java view of the contract's schemas. Records, enums and unions get a class; the rest are inlined. */
export class Types {
  /** The class of each schema that has one. */
  readonly classes = new Map<string, string>();
  /** Names a class that is not a schema's. */
  readonly newClass = scope([...LIBRARY.keys(), 'Builder', 'Other']);
  readonly schemas: Record<string, Schema>;

  constructor(schemas: Record<string, Schema>) {
    this.schemas = schemas;
    for (const [name, schema] of Object.entries(schemas)) {
      const hasClass =
        this.isRecord(schema) || this.variants(schema).size > 0 || enumValues(schema).length > 0;
      if (hasClass) this.classes.set(name, this.newClass(pascalCase(name)));
    }
  }

  /** The schema, and all that it refers to or extends. */
  parts(schema: Schema, within: Schema[] = []): Schema[] {
    if (within.includes(schema)) return [];
    const bases = [
      ...(schema.$ref ? [this.schemas[nameOf(schema.$ref)] ?? {}] : []),
      ...(schema.allOf ?? []),
    ];
    return [...bases.flatMap((base) => this.parts(base, [...within, schema])), schema];
  }

  isRecord(schema: Schema): boolean {
    if (schema.$ref || schema.discriminator) return false;
    return this.parts(schema).some((part) => part.properties || part.additionalProperties === false);
  }

  /** A discriminated union's records, by their tags. */
  variants({ discriminator, oneOf = [] }: Schema): Map<string, string> {
    if (!discriminator) return new Map();
    const mapping = Object.entries(discriminator.mapping ?? {});
    const tagged = oneOf.map(({ $ref = '' }): [string, string] => {
      const name = nameOf($ref);
      return [mapping.find(([, target]) => nameOf(target) === name)?.[0] ?? name, name];
    });
    return new Map(tagged.filter(([, name]) => this.isRecord(this.schemas[name] ?? {})));
  }

  /** `nameEnum` declares an enum that has no name in the contract. Without it, such a value is a string. */
  of(schema: Schema = {}, nameEnum?: (values: string[]) => string, within: Schema[] = []): string {
    if (within.includes(schema)) return 'Object';
    const nested = (inner?: Schema | boolean): string =>
      typeof inner === 'object' ? this.of(inner, nameEnum, [...within, schema]) : 'Object';
    if (schema.$ref)
      return this.classes.get(nameOf(schema.$ref)) ?? nested(this.schemas[nameOf(schema.$ref)]);
    const choices = (schema.allOf ?? schema.oneOf)?.filter(({ type }) => type !== 'null');
    if (choices?.length === 1 && !schema.properties) return nested(choices[0]);
    if (enumValues(schema).length > 0) return nameEnum?.(enumValues(schema)) ?? 'String';
    const implied = schema.properties || schema.additionalProperties ? 'object' : [];
    const [type = '', ...others] = [schema.type ?? implied].flat().filter((name) => name !== 'null');
    if (others.length > 0) return 'Object';
    if (type === 'string') return STRING_FORMATS[schema.format ?? ''] ?? 'String';
    if (type === 'array') return `List<${nested(schema.items)}>`;
    if (type === 'object') return `Map<String, ${nested(!schema.properties && schema.additionalProperties)}>`;
    return SCALARS[type] ?? (typeof schema.const === 'boolean' ? 'Boolean' : 'Object');
  }

  allowsNull(schema: Schema): boolean {
    const choices = this.parts(schema).flatMap((part) => [part, ...(part.oneOf ?? [])]);
    return this.of(schema) === 'Object' || choices.some(({ type }) => [type].flat().includes('null'));
  }
}

export const unboxed = (type: string): string =>
  Object.values(SCALARS).includes(type) ? type.toLowerCase() : type;

/** A `Map<String, String>` is no `Map<String, Object>`, so an argument's type is wider. */
export const asArgument = (type: string): string =>
  type === 'Map<String, Object>' ? 'Map<String, ?>' : unboxed(type);
