import { readFileSync } from 'node:fs';
import { CONTRACT } from '../../src/prism.ts';

export const contract = JSON.parse(readFileSync(CONTRACT, 'utf8'));

/** What a `$ref` points to, or else the node itself. */
export const resolve = (node) =>
  node.$ref
    ? resolve(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], contract),
      )
    : node;

export const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    id: operation.operationId,
    method: method.toUpperCase(),
    path,
    role: operation['x-role'],
    sdkMethod: operation['x-sdk-method'] ?? operation.operationId,
    pathParameters: (operation.parameters ?? []).map(resolve).filter((parameter) => parameter.in === 'path'),
    takesJson: Boolean(operation.requestBody?.content['application/json']),
    responses: operation.responses,
    pattern: new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}$`),
  })),
);

export type Operation = (typeof operations)[number];

export function operationOf({ method, url }: Request): Operation {
  const { pathname } = new URL(url);
  // A fixed segment wins over a parameter, as `/erasures/export` does over `/erasures/{erasureId}`.
  const [operation] = operations
    .filter((each) => each.method === method && each.pattern.test(pathname))
    .sort((a, b) => a.pathParameters.length - b.pathParameters.length);
  if (!operation) throw new Error(`The contract has no operation for ${method} ${pathname}`);
  return operation;
}
