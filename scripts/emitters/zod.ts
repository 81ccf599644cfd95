import { type Contract, type Emitter, GENERATED_NOTICE, nameOf, type Schema } from '../contract/model.ts';

type Bounded = Schema & { pattern?: string; anyOf?: Schema[]; if?: Schema; then?: Schema } & {
  [Keyword in 'minimum' | 'maximum' | `${'min' | 'max'}${'Length' | 'Items' | 'Properties'}`]?: number;
};

const FORMATS: Record<string, string> = {
  // z.uuid() would also insist on a version, which the contract does not.
  uuid: 'z.guid()',
  'date-time': 'z.iso.datetime({ offset: true })',
  binary: 'z.instanceof(Blob)',
};

const call = (method: string, argument: unknown): string =>
  argument === undefined ? '' : `.${method}(${argument})`;
const range = (least?: number, most?: number): string => call('min', least) + call('max', most);

function zodModule({ schemas }: Contract): string {
  const declarations = new Map<string, string>();

  /** Declares a schema after those that it uses. */
  function declare(name: string): string {
    const schema = schemas[name] as Schema;
    const comment = schema.description ? `/** ${schema.description.replaceAll('*/', '*\\/')} */\n` : '';
    if (!declarations.has(name))
      declarations.set(name, `${comment}export const ${name} = ${expression(schema, true)};`);
    return name;
  }

  /** One object with the fields of all its parts, since an intersection can't be strict or extended. */
  function merged(schema: Schema): Schema {
    if (schema.$ref) return merged(schemas[nameOf(schema.$ref)] as Schema);
    const parts = [...(schema.allOf ?? []).map(merged), schema];
    return {
      ...Object.assign({}, ...parts),
      properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
      required: parts.flatMap(({ required = [] }) => required),
    };
  }

  function object(schema: Bounded, multiline: boolean): string {
    const { properties, required, additionalProperties: others, minProperties, maxProperties } = schema;
    const fields = Object.entries(properties ?? {}).map(
      ([name, field]) =>
        `${/^\w+$/.test(name) ? name : JSON.stringify(name)}: ${expression(field)}${required?.includes(name) ? '' : '.optional()'},`,
    );
    const shape = multiline && fields.length > 0 ? `{\n  ${fields.join('\n  ')}\n}` : `{${fields.join(' ')}}`;
    const count =
      (minProperties ?? maxProperties) &&
      `...fieldCount(${minProperties ?? 0}, ${maxProperties ?? 'Infinity'})`;
    return [
      `z.${others === false ? 'strictObject' : 'looseObject'}(${shape})`,
      typeof others === 'object' ? call('catchall', expression(others)) : '',
      call('refine', count || undefined),
      call(
        'superRefine',
        schema.if && `ifThen(${object(schema.if, false)}, ${object(schema.then ?? {}, false)})`,
      ),
    ].join('');
  }

  function expression(schema: Bounded, multiline = false): string {
    if (schema.$ref) return declare(nameOf(schema.$ref));
    if (schema.const !== undefined) return `z.literal(${JSON.stringify(schema.const)})`;
    if (schema.enum) return `z.enum(${JSON.stringify(schema.enum)})`;
    if (schema.allOf) return object(merged(schema), multiline);
    const choices = schema.oneOf ?? schema.anyOf;
    if (choices) {
      const options = `[${choices.map((option) => expression(option)).join(', ')}]`;
      const tag = schema.discriminator?.propertyName;
      return tag ? `z.discriminatedUnion("${tag}", ${options})` : `z.union(${options})`;
    }
    if (Array.isArray(schema.type))
      return expression({ oneOf: schema.type.map((type) => ({ ...schema, type })) });
    switch (schema.type) {
      case 'object':
        return object(schema, multiline);
      case 'array':
        return `z.array(${expression(schema.items ?? {})})${range(schema.minItems, schema.maxItems)}`;
      case 'string':
        return [
          FORMATS[schema.format ?? ''] ?? 'z.string()',
          range(schema.minLength, schema.maxLength),
          call('regex', schema.pattern && new RegExp(schema.pattern, 'u')),
        ].join('');
      case 'integer':
      case 'number':
        return `z.${schema.type === 'integer' ? 'int' : 'number'}()${range(schema.minimum, schema.maximum)}`;
      default:
        return `z.${schema.type ?? 'unknown'}()`;
    }
  }

  Object.keys(schemas).forEach(declare);
  return `// ${GENERATED_NOTICE}
import * as z from 'zod';

const fieldCount = (least: number, most: number): [(value: object) => boolean, string] => [
  (value) => {
    const count = Object.values(value).filter((field) => field !== undefined).length;
    return count >= least && count <= most;
  },
  \`must have \${least === most ? \`exactly \${least}\` : \`\${least} to \${most}\`} of its fields\`,
];

const ifThen = (condition: z.ZodType, consequence: z.ZodType) => (value: unknown, context: z.RefinementCtx): void => {
  if (!condition.safeParse(value).success) return;
  for (const issue of consequence.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
};

${[...declarations.values()].join('\n\n')}
`;
}

const emit: Emitter = (contract) => ({ 'packages/sdk-ts/src/generated/zod.ts': zodModule(contract) });

export default emit;
