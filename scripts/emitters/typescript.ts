import openapiTS, { astToString, type OpenAPI3, stringToAST } from 'openapi-typescript';
import type ts from 'typescript';
import { type Contract, type Emitter, GENERATED_NOTICE, nameOf, type Operation } from '../contract/model.ts';

type Resource = { [name: string]: Resource | [Operation] };

async function schemaTypes({ document }: Contract): Promise<string> {
  const typeNode = (type: string): ts.TypeNode =>
    (stringToAST(`type T = ${type}`)[0] as ts.TypeAliasDeclaration).type;
  const ast = await openapiTS(structuredClone(document) as unknown as OpenAPI3, {
    transform(schema, { path = '' }) {
      if (schema['x-brand']) return typeNode(`Id<${nameOf(path)}Brand>`);
      if (schema.format === 'binary') return typeNode('Blob');
      return undefined;
    },
  });
  const types = astToString(ast).replace(/Id<(\w+)Brand>/g, "Id<'$1'>");
  return `import type { Id } from '../core/id.ts';\n\n${types}`;
}

function namedTypes({ schemas }: Contract): string {
  const aliases = Object.entries(schemas).map(
    ([name, { description }]) =>
      `${description ? `/** ${description} */\n` : ''}export type ${name} = components['schemas']['${name}'];`,
  );
  return `import type { components, operations } from './schema.ts';

/** The query parameters of an operation. */
export type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;

${aliases.join('\n')}
`;
}

function resourceTree(operations: Operation[]): Resource {
  const tree: Resource = {};
  for (const operation of operations) {
    const names = operation.sdkMethod.split('.');
    let resource = tree;
    for (const name of names.slice(0, -1)) {
      resource[name] ??= {};
      resource = resource[name] as Resource;
    }
    resource[names.at(-1) as string] = [operation];
  }
  return tree;
}

function docComment({ summary, description, role, referenceOnly, method, path }: Operation): string[] {
  const notes = [
    `\`${method} ${path}\`.`,
    role === 'admin' && 'Takes an admin key.',
    referenceOnly && 'Not on a Kindgi runtime.',
  ];
  const paragraphs = [`${summary}.`, description, notes.filter(Boolean).join(' ')].filter(Boolean);
  return `/**\n * ${paragraphs.join('\n *\n * ').replaceAll('*/', '*\\/')}\n */`.split('\n');
}

function signature(name: string, operation: Operation): string[] {
  const { id, pathParams, queryParams, body, answer, paging, sdkUnwrap } = operation;
  const parameters = [
    ...pathParams.map(
      ({ name, schema }) => `${name}: ${schema.$ref ? `Api.${nameOf(schema.$ref)}` : 'string'}`,
    ),
    body && `body${body.required ? '' : '?'}: Api.${body.schemaName}`,
    queryParams.length > 0 &&
      `query${queryParams.some(({ required }) => required) ? '' : '?'}: Api.Query<'${id}'>`,
    'options?: CallOptions',
  ];
  const value = answer.schemaName
    ? `Api.${answer.schemaName}${sdkUnwrap ? `['${sdkUnwrap}']` : ''}`
    : 'ReadableStream<Uint8Array>';
  const promise = `${paging ? 'PagePromise' : 'ApiPromise'}<${value}>`;
  return [...docComment(operation), `${name}(${parameters.filter(Boolean).join(', ')}): ${promise};`];
}

function binding(name: string, operation: Operation): string[] {
  const { method, path, body, queryParams, keyed, paging, answer, sdkUnwrap } = operation;
  const traits = Object.entries({
    body: body && (body.mediaType === 'application/json' ? 'json' : 'form'),
    query: queryParams.length > 0,
    keyed,
    cursorIn: paging?.cursorIn,
    stream: !answer.schemaName,
    unwrap: sdkUnwrap,
  }).flatMap(([trait, value]) => (value ? [`${trait}: ${JSON.stringify(value)}`] : []));
  return [`${name}: bind({ ${[`method: "${method}"`, `path: "${path}"`, ...traits].join(', ')} }),`];
}

function render(resource: Resource, leaf: typeof signature, close: string): string[] {
  return Object.entries(resource)
    .flatMap(([name, child]) =>
      Array.isArray(child) ? leaf(name, child[0]) : [`${name}: {`, ...render(child, leaf, close), close],
    )
    .map((line) => `  ${line}`);
}

function resources({ operations }: Contract): string {
  const tree = resourceTree(operations);
  return `import type { ApiPromise, Bind, CallOptions, PagePromise } from '../core/call.ts';
import type * as Api from './types.ts';

export interface Resources {
${render(tree, signature, '};').join('\n')}
}

export const bindResources = (bind: Bind): Resources => ({
${render(tree, binding, '},').join('\n')}
});
`;
}

const emit: Emitter = async (contract) => ({
  'packages/sdk-ts/src/generated/schema.ts': `// ${GENERATED_NOTICE}\n${await schemaTypes(contract)}`,
  'packages/sdk-ts/src/generated/types.ts': `// ${GENERATED_NOTICE}\n${namedTypes(contract)}`,
  'packages/sdk-ts/src/generated/resources.ts': `// ${GENERATED_NOTICE}\n${resources(contract)}`,
});

export default emit;
