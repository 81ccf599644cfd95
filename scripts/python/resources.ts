import type { Contract, Operation } from '../contract/model.ts';
import { method } from './method.ts';
import { identifier, indent, pascalCase, pythonModule } from './syntax.ts';
import type { Schemas } from './types.ts';

interface Resource {
  className: string;
  operations: Map<string, Operation>;
  children: Map<string, Resource>;
}

const emptyResource = (className: string): Resource => ({
  className,
  operations: new Map(),
  children: new Map(),
});

function resourceTree(operations: Operation[]): Resource {
  const tree = emptyResource('AsyncResources');
  for (const operation of operations) {
    const names = operation.id.split('.').map((name) => identifier(name));
    let resource = tree;
    for (const [depth, name] of names.slice(0, -1).entries()) {
      const className = `Async${pascalCase(names.slice(0, depth + 1).join('_'))}Resource`;
      const child = resource.children.get(name) ?? emptyResource(className);
      resource.children.set(name, child);
      resource = child;
    }
    resource.operations.set(names.at(-1) as string, operation);
  }
  return tree;
}

function resourceClass(resource: Resource, schemas: Schemas, importsChildren = false): string[] {
  const properties = [...resource.children].map(([name, { className }]) => [
    '@cached_property',
    `def ${name}(self) -> ${className}:`,
    ...indent([
      ...(importsChildren ? [`from .${name} import ${className}`, ''] : []),
      `return ${className}(self._transport)`,
    ]),
  ]);
  const methods = [...resource.operations].map(([name, operation]) =>
    method(identifier(name, [...resource.children.keys()]), operation, schemas),
  );
  const members = [...properties, ...methods].flatMap((lines) => ['', ...lines]).slice(1);
  return [`class ${resource.className}(AsyncResource):`, ...indent(members)];
}

const withDescendants = (resource: Resource): Resource[] => [
  resource,
  ...[...resource.children.values()].flatMap(withDescendants),
];

/** A module for each first word of an operation id, which is imported on first use. */
export function resourceFiles({ operations, schemas }: Contract): Record<string, string> {
  const tree = resourceTree(operations);
  const imports = [...tree.children].map(([name, { className }]) => `from .${name} import ${className}`);
  const files: Record<string, string> = {
    '__init__.py': pythonModule([
      ['if TYPE_CHECKING:', ...indent(imports)],
      resourceClass(tree, schemas, true),
    ]),
  };
  for (const [name, resource] of tree.children) {
    files[`${name}.py`] = pythonModule(withDescendants(resource).map((each) => resourceClass(each, schemas)));
  }
  return files;
}
