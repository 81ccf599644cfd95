import type { Operation } from '../contract/model.ts';
import { operationCode } from './operations.ts';
import { block, camelCase, javadoc, method, pascalCase, scope } from './syntax.ts';
import type { Types } from './types.ts';

/** What `Kindgi` and `KindgiAsync` add to the resources at the top. */
const CLIENT_MEMBERS = ['async', 'builder', 'call', 'create'];

/**
 * A blocking and an async class for each prefix of the operations' ids, and the records of their queries.
 * An async class only hands calls to its blocking twin, so it also gets what a subclass of that overrides.
 */
export function resourceClasses(operations: Operation[], types: Types): Map<string, string[]> {
  const classes = new Map<string, string[]>();

  function declare(prefix: string[], within: Operation[]): string {
    const name = types.newClass(prefix.length > 0 ? `${pascalCase(prefix.join('.'))}Resource` : 'Resources');
    const claim = scope(prefix.length > 0 ? [] : CLIENT_MEMBERS);
    const blocking: string[][] = [];
    const async: string[][] = [];
    const childOf = ({ id }: Operation): string | undefined => id.split('.').slice(0, -1)[prefix.length];
    for (const child of new Set(within.flatMap((operation) => childOf(operation) ?? []))) {
      const type = declare(
        [...prefix, child],
        within.filter((operation) => childOf(operation) === child),
      );
      const accessor = claim(camelCase(child));
      blocking.push(method(`public ${type} ${accessor}`, [], `return new ${type}(transport);`));
      async.push(
        method(
          `public ${type}Async ${accessor}`,
          [],
          `return new ${type}Async(blocking.${accessor}(), background);`,
        ),
      );
    }
    for (const operation of within.filter((candidate) => !childOf(candidate))) {
      const code = operationCode(operation, types, claim);
      blocking.push(...code.blocking);
      async.push(code.async);
      if (code.params) classes.set(...code.params);
    }
    const subject =
      prefix.length > 0 ? `The operations under <code>${prefix.join('.')}</code>.` : 'Every operation.';
    classes.set(
      name,
      block(
        [...javadoc([subject]), `public class ${name} {`],
        [
          ['protected final Transport transport;'],
          method(`protected ${name}`, ['Transport transport'], 'this.transport = transport;'),
          ...blocking,
        ],
      ),
    );
    classes.set(
      `${name}Async`,
      block(
        [...javadoc([`The calls of {@link ${name}}, as futures.`]), `public class ${name}Async {`],
        [
          [`private final ${name} blocking;`, 'private final Background background;'],
          method(
            `protected ${name}Async`,
            [`${name} blocking`, 'Background background'],
            'this.blocking = blocking;\nthis.background = background;',
          ),
          ...async,
        ],
      ),
    );
    return name;
  }

  declare([], operations);
  return classes;
}
