import type { Operation, Schema } from '../contract/model.ts';
import { recordClass } from './models.ts';
import { camelCase, html, javadoc, method, pascalCase, quote, scope } from './syntax.ts';
import { asArgument, type Types } from './types.ts';

/** Streamed answers that a hand-written class reads. Any other is a `Download`. */
const READERS: Record<string, string> = { 'memory.exportAccess': 'AccessExport' };

interface Argument {
  type: string;
  name: string;
  /** What a shorter overload passes for it. Absent if it is required. */
  fallback?: string;
}

export interface OperationCode {
  blocking: string[][];
  async: string[];
  /** The record of its query parameters: the name and the source. */
  params?: [string, string[]];
}

const declared = (list: Argument[]): string[] => list.map(({ type, name }) => `${type} ${name}`);
const passed = (list: Argument[]): string[] => list.map(({ name }) => name);

/** The arguments of each overload: the required ones, then one more at a time. */
const overloads = (list: Argument[]): Argument[][] => [
  ...list.flatMap(({ fallback }, index) => (fallback ? [list.slice(0, index)] : [])),
  list,
];

function withOverloads(type: string, name: string, list: Argument[], doc: string[], body: string): string[] {
  const shorter = overloads(list)
    .slice(0, -1)
    .flatMap((given) => {
      const values = list.map((argument) => (given.includes(argument) ? argument.name : argument.fallback));
      return method(`public ${type} ${name}`, declared(given), `return ${name}(${values.join(', ')});`);
    });
  return [...doc, ...method(`public ${type} ${name}`, declared(list), body), ...shorter];
}

function paramsRecord({ id, queryParams }: Operation, types: Types): OperationCode['params'] {
  if (queryParams.length === 0) return undefined;
  const name = types.newClass(`${pascalCase(id)}Params`);
  const schema: Schema = {
    description: `The query of \`${id}\`.`,
    required: queryParams.filter(({ required }) => required).map((parameter) => parameter.name),
    properties: Object.fromEntries(
      queryParams.map((parameter) => [
        parameter.name,
        { ...parameter.schema, description: parameter.description },
      ]),
    ),
  };
  return [name, recordClass(name, schema, types)];
}

/** The body's argument, and the step that adds it to the call. */
function bodyOf({ body }: Operation, types: Types): [Argument, string] | [] {
  if (!body) return [];
  const type = types.of({ $ref: body.schemaName });
  if (body.mediaType === 'multipart/form-data' && types.classes.has(body.schemaName ?? '')) {
    return [{ type, name: 'body' }, '.form(body)'];
  }
  if (body.mediaType !== 'application/json') {
    return [{ type: 'byte[]', name: 'body' }, `.bytes(${quote(body.mediaType)}, body)`];
  }
  const argument = { type: asArgument(type), name: 'body' };
  return body.required
    ? [argument, '.json(body)']
    : [{ ...argument, fallback: 'null' }, '.optionalJson(body)'];
}

/** The return type, and the expression that makes the call. */
function answerOf({ id, answer }: Operation, types: Types, call: string): [string, string] {
  if (!answer.mediaType) return ['Void', `transport.send(${call})`];
  if (answer.mediaType === 'application/json') {
    const type = types.classes.get(answer.schemaName ?? '') ?? 'Object';
    return [type, `transport.fetch(${type}.class, ${call})`];
  }
  const reader = READERS[id];
  return reader
    ? [reader, `new ${reader}(transport.open(${call}))`]
    : ['Download', `transport.open(${call})`];
}

function documentation(operation: Operation): string[] {
  const notes = [
    `\`${operation.method} ${operation.path}\`.`,
    operation.role === 'admin' && 'Takes an admin key.',
    operation.referenceOnly && 'Not on a Kindgi runtime.',
  ];
  const text = html(`${operation.summary}. ${operation.description ?? ''}`);
  return javadoc([text, `<p>${html(notes.filter(Boolean).join(' '))}`]);
}

/** An operation as methods of its resource. `claim` hands out that resource's names. */
export function operationCode(
  operation: Operation,
  types: Types,
  claim: (name: string) => string,
): OperationCode {
  const name = claim(camelCase(operation.id.split('.').at(-1) as string));
  const claimArgument = scope(['body', 'params', 'options', 'transport', 'blocking', 'background']);
  const path = operation.pathParams.map((parameter) => ({
    type: asArgument(types.of(parameter.schema)),
    name: claimArgument(camelCase(parameter.name)),
    wireName: parameter.name,
  }));
  const [body, bodyStep] = bodyOf(operation, types);
  const params = paramsRecord(operation, types);
  const needsParams = operation.queryParams.some(({ required }) => required);
  const unordered: Argument[] = [
    ...path,
    ...(body ? [body] : []),
    ...(params ? [{ type: params[0], name: 'params', fallback: needsParams ? undefined : 'null' }] : []),
    { type: 'CallOptions', name: 'options', fallback: 'CallOptions.DEFAULT' },
  ];
  const list = unordered.toSorted((a, b) => Number(Boolean(a.fallback)) - Number(Boolean(b.fallback)));
  const steps = [
    ...path.map((argument) => `.path(${quote(argument.wireName)}, ${argument.name})`),
    params && '.query(params)',
    bodyStep,
    operation.keyed && '.keyed()',
  ].filter(Boolean);
  const start = `new Call(${quote(operation.method)}, ${quote(operation.path)}, options)`;
  const call = `\n    ${start}${(start + steps.join('')).length > 108 ? '\n        ' : ''}${steps.join('')}`;
  const [type, expression] = answerOf(operation, types, call);
  const statement = (value: string): string => `return ${value.replace(/ \n/g, '\n')};`;
  const blocking = [withOverloads(type, name, list, documentation(operation), statement(expression))];

  const item = types.classes.get(operation.paging?.itemSchemaName ?? '');
  if (item && type !== 'Object') {
    const doc = javadoc([`Every item of {@link #${name}}. A page is fetched when the stream reaches it.`]);
    const pages = `transport.items(${type}.class, ${type}::data, ${type}::nextCursor, ${call})`;
    blocking.push(withOverloads(`Stream<${item}>`, claim(`${name}All`), list, doc, statement(pages)));
  }
  const async = overloads(list).flatMap((given) =>
    method(
      `public CompletableFuture<${type}> ${name}`,
      declared(given),
      `return background.call(() -> blocking.${name}(${passed(given).join(', ')}));`,
    ),
  );
  return { blocking, async, params };
}
