import { type Emitter, GENERATED_NOTICE, type Operation, type Payload } from '../contract/model.ts';

const typeOf = ({ mediaType, schemaName }: Payload): string =>
  mediaType === 'application/json' ? `Api.${schemaName}` : 'Bytes';

function signature(operation: Operation): string {
  const { id, pathParams, queryParams, body, answer, keyed, role } = operation;
  const fields = [
    `params: { ${pathParams.map(({ name }) => `${name}: string`).join('; ')} }`,
    `query: ${queryParams.length > 0 ? `Api.Query<'${id}'>` : '{}'}`,
    `body: ${body ? typeOf(body) : 'undefined'}`,
    `answer: ${typeOf(answer)}`,
    `keyed: ${keyed}`,
    `role: '${role}'`,
  ];
  return `  '${id}': { ${fields.join('; ')} };`;
}

function route({
  id,
  method,
  path,
  role,
  status,
  pathParams,
  queryParams,
  body,
  maxBodyBytes,
}: Operation): object {
  const object = (parameters: Operation['pathParams']): object => ({
    type: 'object',
    additionalProperties: false,
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  });
  return {
    id,
    method,
    path,
    role,
    status,
    params: object(pathParams),
    query: object(queryParams),
    body,
    maxBodyBytes,
  };
}

// Ajv finds a union's member by its tag alone, and refuses a `mapping`.
const compact = (value: unknown): string =>
  JSON.stringify(value, (key, field) =>
    key === 'discriminator'
      ? { propertyName: field.propertyName }
      : key === 'description' && typeof field === 'string'
        ? undefined
        : field,
  );

const emit: Emitter = ({ operations, schemas }) => ({
  'packages/server/src/generated/operations.ts': `// ${GENERATED_NOTICE}
import type * as Api from '@kindgi/sdk/types';
import type { Bytes } from '../http/bytes.ts';

export interface Operations {
${operations.map(signature).join('\n')}
}
`,
  'packages/server/src/generated/routes.ts': `// ${GENERATED_NOTICE}
import type { Route } from '../http/route.ts';

export const routes: Route[] = [
${operations.map((operation) => `  ${compact(route(operation))},`).join('\n')}
];

export const schemas: Record<string, object> = {
${Object.entries(schemas)
  .map(([name, schema]) => `  ${name}: ${compact(schema)},`)
  .join('\n')}
};
`,
});

export default emit;
