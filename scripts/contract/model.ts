import { join } from 'node:path';
import { bundle, createConfig } from '@redocly/openapi-core';
import { root } from '../paths.ts';

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: string[];
  const?: unknown;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
  'x-brand'?: boolean;
  'x-reference-only'?: boolean;
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  schema: Schema;
}

type Content = Record<string, { schema?: Schema }>;

interface OperationObject {
  operationId: string;
  summary: string;
  description?: string;
  parameters?: (Parameter | { $ref: string })[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
  'x-role': Operation['role'];
  'x-sdk-method'?: string;
  'x-sdk-unwrap'?: string;
  'x-max-body-bytes'?: number;
  'x-reference-only'?: boolean;
}

export interface Document {
  info: { version: string };
  paths: Record<string, Record<string, OperationObject>>;
  components: { schemas: Record<string, Schema>; parameters: Record<string, Parameter> };
}

/** A body. `schemaName` is absent where it is a stream of bytes. */
export interface Payload {
  mediaType: string;
  schemaName?: string;
}

/** What every emitter needs to know about one operation. */
export interface Operation {
  id: string;
  method: string;
  path: string;
  summary: string;
  description?: string;
  role: 'public' | 'member' | 'admin' | 'owner';
  referenceOnly: boolean;
  /** Takes an `Idempotency-Key`. */
  keyed: boolean;
  pathParams: Parameter[];
  queryParams: Parameter[];
  body?: Payload & { required: boolean };
  status: number;
  answer: Payload;
  /** Set on a paged list: the schema of its items, and where the next cursor is sent. */
  paging?: { itemSchemaName: string; cursorIn: 'query' | 'body' };
  /** The TypeScript method's dotted name, and the one field of the answer that it returns. */
  sdkMethod: string;
  sdkUnwrap?: string;
  /** In place of the server's usual limit. */
  maxBodyBytes?: number;
}

export interface Contract {
  document: Document;
  schemas: Record<string, Schema>;
  operations: Operation[];
}

/** Turns the contract into files, keyed by their path from the repository's root. */
export type Emitter = (contract: Contract) => Promise<Record<string, string>> | Record<string, string>;

export const GENERATED_NOTICE = 'Generated from openapi.yaml by `npm run generate`. Do not edit.';

export const nameOf = (reference: string): string => reference.slice(reference.lastIndexOf('/') + 1);

export async function loadContract(): Promise<Contract> {
  const bundled = await bundle({ ref: join(root, 'openapi.yaml'), config: await createConfig({}) });
  if (bundled.problems.length > 0) {
    throw new Error(
      bundled.problems.map(({ message, location }) => `${location[0]?.pointer}: ${message}`).join('\n'),
    );
  }
  const document = bundled.bundle.parsed as unknown as Document;
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => describe(document, path, method, operation)),
  );
  return { document, schemas: document.components.schemas, operations };
}

function describe(
  { components }: Document,
  path: string,
  method: string,
  source: OperationObject,
): Operation {
  const parameters = (source.parameters ?? []).map((parameter) =>
    '$ref' in parameter ? (components.parameters[nameOf(parameter.$ref)] as Parameter) : parameter,
  );
  const queryParams = parameters.filter((parameter) => parameter.in === 'query');
  const status = Object.keys(source.responses)[0] as string;
  const answer = payloadOf(source.responses[status]?.content ?? {});
  const fields = components.schemas[answer.schemaName ?? '']?.properties;
  const item = fields?.nextCursor && fields.data?.items?.$ref;
  return {
    id: source.operationId,
    method: method.toUpperCase(),
    path,
    summary: source.summary,
    description: source.description,
    role: source['x-role'],
    maxBodyBytes: source['x-max-body-bytes'],
    referenceOnly: source['x-reference-only'] === true,
    keyed: parameters.some(({ name }) => name === 'Idempotency-Key'),
    pathParams: parameters.filter((parameter) => parameter.in === 'path'),
    queryParams,
    body: source.requestBody && {
      ...payloadOf(source.requestBody.content),
      required: source.requestBody.required === true,
    },
    status: Number(status),
    answer,
    paging: item
      ? {
          itemSchemaName: nameOf(item),
          cursorIn: queryParams.some(({ name }) => name === 'cursor') ? 'query' : 'body',
        }
      : undefined,
    sdkMethod: source['x-sdk-method'] ?? source.operationId,
    sdkUnwrap: source['x-sdk-unwrap'],
  };
}

function payloadOf(content: Content): Payload {
  const [mediaType = '', { schema } = {}] = Object.entries(content)[0] ?? [];
  const structured = mediaType === 'application/json' || mediaType === 'multipart/form-data';
  return { mediaType, schemaName: structured && schema?.$ref ? nameOf(schema.$ref) : undefined };
}
