import type { Schema } from '../contract/model.ts';
import {
  block,
  camelCase,
  constantCase,
  html,
  indent,
  javadoc,
  LIBRARY,
  listed,
  method,
  pascalCase,
  quote,
  scope,
} from './syntax.ts';
import { asArgument, enumValues, type Types, unboxed } from './types.ts';

/** A union that a record belongs to, and the value of the field that tells so. */
interface Membership {
  union: string;
  field: string;
  tag: string;
}

interface Field {
  name: string;
  wireName: string;
  type: string;
  required: boolean;
  nullable: boolean;
  tag?: string;
  description?: string;
}

const BUILDER_MEMBERS = ['additionalProperties', 'additionalProperty', 'build', 'builder', 'copy'];

function enumClass(modifiers: string, name: string, values: string[]): string[] {
  const claim = scope([name]);
  const constants = values.map((value) => [claim(constantCase(value)), value] as const);
  const names = constants.map(([constant]) => constant);
  return block(
    [`${modifiers} class ${name} extends WireEnum {`],
    [
      constants.map(
        ([constant, value]) => `public static final ${name} ${constant} = new ${name}(${quote(value)});`,
      ),
      listed(`private static final List<${name}> known = List.of(`, names, ');'),
      [
        ...method(`private ${name}`, ['String value'], 'super(value);'),
        ...method(`public static List<${name}> values`, [], 'return known;'),
        '@JsonCreator',
        ...method(`public static ${name} of`, ['String value'], `return find(known, value, ${name}::new);`),
      ],
    ],
  );
}

function builderClass(record: string, fields: Field[]): string[] {
  const declarations = fields.map(({ name, wireName, type, tag }) => {
    const renamed = name === wireName ? '' : `@JsonProperty(${quote(wireName)}) `;
    return `${renamed}private ${type} ${name}${tag ? ` = ${quote(tag)}` : ''};`;
  });
  const setters = fields
    .filter(({ tag }) => !tag)
    .flatMap(({ name, type }) => {
      const value = /^(List|Map)</.test(type) ? 'copy(value)' : 'value';
      return method(
        `public Builder ${name}`,
        [`${asArgument(type)} value`],
        `${name === 'value' ? 'this.' : ''}${name} = ${value}; return this;`,
      );
    });
  const values = fields.map(({ name, required, nullable }) =>
    required && !nullable ? `required(${quote(name)}, ${name})` : name,
  );
  const construction = listed(`return new ${record}(`, [...values, 'additionalProperties()'], ');');
  return block(
    ['public static final class Builder extends ModelBuilder<Builder> {'],
    [declarations, [...setters, ...method(`public ${record} build`, [], construction.join('\n'))]],
  );
}

function component({ name, wireName, type, required, nullable }: Field): string {
  const renamed = name === wireName ? '' : `@JsonProperty(${quote(wireName)}) `;
  const keepsNull = required && nullable ? '@JsonInclude ' : '';
  return `${renamed}${keepsNull}${required && !nullable ? unboxed(type) : type} ${name}`;
}

export function recordClass(name: string, schema: Schema, types: Types, unions: Membership[] = []): string[] {
  const parts = types.parts(schema);
  const properties: Record<string, Schema> = Object.assign({}, ...parts.map((part) => part.properties));
  const claimField = scope(BUILDER_MEMBERS);
  const claimClass = scope([...LIBRARY.keys(), ...types.classes.values(), name, 'Builder', 'Other']);
  const enums: string[][] = [];
  const fields = Object.entries(properties).map(([wireName, property]): Field => {
    const tag = unions.find(({ field }) => field === wireName)?.tag;
    const nameEnum = (values: string[]): string => {
      const enumName = claimClass(pascalCase(wireName));
      enums.push(enumClass('public static final', enumName, values));
      return enumName;
    };
    return {
      name: claimField(camelCase(wireName)),
      wireName,
      type: tag ? 'String' : types.of(property, nameEnum),
      required: parts.some(({ required }) => required?.includes(wireName)),
      nullable: types.allowsNull(property),
      tag,
      description: property.description,
    };
  });
  const described = fields.filter(({ description }) => description);
  const optional = fields
    .filter(({ required, nullable }) => !required || nullable)
    .map((field) => field.name);
  const interfaces = ['Model', ...unions.map(({ union }) => union)].join(', ');
  const components = [...fields.map(component), 'Map<String, Object> additionalProperties'];
  return block(
    [
      ...javadoc([
        html(schema.description),
        optional.length > 0 ? `May be null: ${optional.join(', ')}.` : '',
        ...described.map((field) => `@param ${field.name} ${html(field.description)}`),
      ]),
      `@JsonDeserialize(builder = ${name}.Builder.class)`,
      ...listed(`public record ${name}(`, components, `) implements ${interfaces} {`),
    ],
    [
      [
        ...method('public static Builder builder', [], 'return new Builder();'),
        ...method('@Override public String toString', [], 'return Model.describe(this);'),
      ],
      ...enums,
      builderClass(name, fields),
    ],
  );
}

function unionInterface(name: string, schema: Schema, types: Types): string[] {
  const variants = [...types.variants(schema)].map(
    ([tag, variant]) => [tag, types.classes.get(variant)] as const,
  );
  const typeInfo = [
    'use = JsonTypeInfo.Id.NAME',
    'include = JsonTypeInfo.As.EXISTING_PROPERTY',
    `property = ${quote(schema.discriminator?.propertyName ?? '')}`,
    'visible = true',
    `defaultImpl = ${name}.Other.class`,
  ];
  const permitted = [...variants.map(([, variant]) => `${variant}`), `${name}.Other`];
  return block(
    [
      ...javadoc([html(schema.description)]),
      ...listed('@JsonTypeInfo(', typeInfo, ')'),
      '@JsonSubTypes({',
      ...indent(
        variants.map(
          ([tag, variant]) => `@JsonSubTypes.Type(name = ${quote(`${tag}`)}, value = ${variant}.class),`,
        ),
      ),
      '})',
      ...listed(`public sealed interface ${name} permits `, permitted, ' {'),
    ],
    [
      [
        '/** Any kind as its JSON, such as one that is newer than this client. */',
        `record Other(@JsonValue Map<String, Object> fields) implements ${name} {`,
        '  @JsonCreator(mode = JsonCreator.Mode.DELEGATING) public Other {}',
        '}',
      ],
    ],
  );
}

/** The source of every schema's class, by the class's name. */
export function modelClasses(types: Types): Map<string, string[]> {
  const memberships = Object.entries(types.schemas).flatMap(([union, schema]) =>
    [...types.variants(schema)].map(([tag, variant]) => ({
      variant,
      tag,
      union: types.classes.get(union) as string,
      field: schema.discriminator?.propertyName as string,
    })),
  );
  const sourceOf = (schemaName: string, name: string): string[] => {
    const schema = types.schemas[schemaName] as Schema;
    if (schema.discriminator) return unionInterface(name, schema, types);
    const unions = memberships.filter(({ variant }) => variant === schemaName);
    if (types.isRecord(schema)) return recordClass(name, schema, types, unions);
    return [...javadoc([html(schema.description)]), ...enumClass('public final', name, enumValues(schema))];
  };
  return new Map([...types.classes].map(([schemaName, name]) => [name, sourceOf(schemaName, name)]));
}
