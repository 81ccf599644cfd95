import type { Operation, Parameter, Schema } from '../contract/model.ts';
import { docstring, identifier, indent, listed, pascalCase, quote, wrap } from './syntax.ts';
import { annotation, fieldsOf, isModel, optional, resolve, type Schemas } from './types.ts';

/** The call's options, and the names that a method's own code uses. */
const RESERVED = 'self body options timeout max_retries headers idempotency_key call answer models'.split(
  ' ',
);

interface Argument {
  name: string;
  wireName: string;
  declaration: string;
  description?: string;
}

const named = (name: string): string => `models.${pascalCase(name)}`;

const dict = (entries: Argument[]): string =>
  listed(
    '{',
    entries.map(({ wireName, name }) => `${quote(wireName)}: ${name}`),
    '}',
  ).join('\n');

function argumentsOf(
  operation: Operation,
  schemas: Schemas,
): Record<'path' | 'query' | 'fields', Argument[]> {
  const taken = [...RESERVED];
  const typeOf = (schema: Schema = {}): string => annotation(schema, { schemas, named, argument: true });
  const argument = (wireName: string, type: string, description?: string): Argument => {
    const name = identifier(wireName, taken);
    taken.push(name);
    return { name, wireName, declaration: `${name}: ${type}`, description };
  };
  const parameter = ({ name, schema, required, description }: Parameter): Argument =>
    argument(name, required ? typeOf(schema) : `${optional(typeOf(schema))} = None`, description);
  const body = schemas[operation.body?.schemaName ?? ''] ?? {};
  return {
    path: operation.pathParams.map(parameter),
    fields: fieldsOf(body, schemas).map(({ wireName, schema, required, nullable }) => {
      const type = typeOf(schema);
      const unset = nullable ? `${type === 'Any' ? '' : ' | Omitted'} = OMITTED` : ' | None = None';
      const description = [required && 'Required.', schema.description].filter(Boolean).join(' ');
      return argument(wireName, `${type}${unset}`, description);
    }),
    query: operation.queryParams.map(parameter),
  };
}

/** The positional argument that is a whole body, and the expression that encodes the body. */
function bodyOf({ body, role }: Operation, fields: Argument[], schemas: Schemas): [string, string] | [] {
  if (!body) return [];
  if (!body.schemaName) return ['body: bytes | str', `raw_body(${quote(body.mediaType)}, body)`];
  const schema = { $ref: body.schemaName };
  const fitting = annotation(schema, { schemas, named, argument: true });
  // What is sent with no key is signed, and the signature covers exact bytes.
  const type = role === 'public' && fitting !== 'Any' ? `bytes | ${fitting}` : fitting;
  const parts = [named(body.schemaName), 'body', dict(fields)];
  const isForm = body.mediaType === 'multipart/form-data';
  if (isForm) {
    const files = fieldsOf(schema, schemas).filter(
      (field) => resolve(field.schema, schemas).format === 'binary',
    );
    parts.push(`files=[${files.map(({ wireName }) => quote(wireName)).join(', ')}]`);
  }
  return [
    `body: ${body.required && fields.length === 0 ? type : `${optional(type)} = None`}`,
    listed(isForm ? 'form_body(' : 'json_body(', parts, ')').join('\n'),
  ];
}

/** The return type, and the statement that makes the call. */
function answerOf({ answer: { mediaType, schemaName } }: Operation, schemas: Schemas): [string, string] {
  if (schemaName) {
    const schema = schemas[schemaName] ?? {};
    const type = named(schemaName);
    const fetch = `await self._transport.fetch(call, ${type})`;
    const isClass = isModel(schema, schemas) && !schema.discriminator;
    return [type, isClass ? `return ${fetch}` : `answer: ${type} = ${fetch}\nreturn answer`];
  }
  if (!mediaType) return ['None', 'await self._transport.read(call)'];
  if (/ndjson|jsonl/.test(mediaType)) {
    return ['AsyncLineStream', 'return AsyncLineStream(await self._transport.open(call))'];
  }
  return ['AsyncByteStream', 'return await self._transport.open(call)'];
}

/** An operation as a method of an async resource. */
export function method(name: string, operation: Operation, schemas: Schemas): string[] {
  const { path, query, fields } = argumentsOf(operation, schemas);
  const [bodyParameter, encodedBody] = bodyOf(operation, fields, schemas);
  const [returned, statement] = answerOf(operation, schemas);
  const keywords = [...fields, ...query];
  const parameters = [
    'self',
    ...path.map(({ declaration }) => declaration),
    ...(bodyParameter ? [bodyParameter] : []),
    ...(keywords.length > 0 ? ['*', ...keywords.map(({ declaration }) => declaration)] : []),
    `**options: Unpack[${operation.keyed ? 'Keyed' : ''}CallOptions]`,
  ];
  const notes = [
    `\`${operation.method} ${operation.path}\`.`,
    operation.role === 'admin' && 'Takes an admin key.',
    operation.referenceOnly && 'Not on a Kindgi runtime.',
  ];
  const described = keywords.flatMap(({ name, description }) =>
    description ? wrap(`${name}: ${description}`, '    ') : [],
  );
  const call = [
    quote(operation.method),
    quote(operation.path),
    'options',
    path.length > 0 && `path=${dict(path)}`,
    query.length > 0 && `query=${dict(query)}`,
    encodedBody && `body=${encodedBody}`,
    operation.keyed && 'keyed=True',
  ].filter((part) => typeof part === 'string');
  return [
    ...listed(`async def ${name}(`, parameters, `) -> ${returned}:`),
    ...indent([
      ...docstring([
        wrap(`${operation.summary}.`),
        wrap(operation.description ?? ''),
        wrap(notes.filter(Boolean).join(' ')),
        described.length > 0 ? ['Args:', ...indent(described)] : [],
      ]),
      ...listed('call = Call(', call, ')'),
      ...statement.split('\n'),
    ]),
  ];
}
