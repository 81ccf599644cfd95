// Parameters named `<family>.<key>`, which OpenAPI can't list. The contract marks the family with `x-dotted`.
import { badInput } from './errors.ts';
import { checkStorable } from './json-body.ts';
import type { ParameterSchema } from './route.ts';

const familyOf = (name: string): string => name.slice(0, Math.max(0, name.indexOf('.')));

export const withoutDotted = ({ properties }: ParameterSchema, query: unknown): object =>
  Object.fromEntries(
    Object.entries(query as object).filter(([name]) => !properties[familyOf(name)]?.['x-dotted']),
  );

/** The keys and values of one family. */
export function dottedEntries(query: unknown, family: string): [string, string][] {
  checkStorable(query);
  return Object.entries(query as object)
    .filter(([name]) => familyOf(name) === family)
    .map(([name, value]) => {
      if (typeof value !== 'string') throw badInput(name, 'must be given once');
      return [name.slice(family.length + 1), value];
    });
}
