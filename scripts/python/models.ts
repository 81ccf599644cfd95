import { GENERATED_NOTICE, nameOf, type Schema } from '../contract/model.ts';
import { docstring, identifier, indent, listed, pascalCase, pythonModule, quote, wrap } from './syntax.ts';
import {
  annotation,
  type Field,
  fieldsOf,
  isModel,
  optional,
  resolve,
  type Schemas,
  type Usage,
  variantsOf,
} from './types.ts';

/** Which variant of a discriminated union each value of its tag means. */
function variantsByTag(schema: Schema): [tag: string, variant: string][] {
  const mapped = Object.entries(schema.discriminator?.mapping ?? {});
  const unmapped = (variantsOf(schema) ?? []).flatMap(({ $ref }): [string, string][] =>
    $ref && !mapped.some(([, target]) => nameOf(target) === nameOf($ref)) ? [[nameOf($ref), $ref]] : [],
  );
  return [...mapped, ...unmapped].map(([tag, target]) => [tag, nameOf(target)]);
}

const isUnion = (schema: Schema): boolean => Boolean(schema.discriminator && variantsOf(schema));

function unionType(schema: Schema, { named }: Usage): string[] {
  const tags = variantsByTag(schema).map(([tag, variant]) => [quote(tag), named(variant)]);
  const variants = [...new Set(tags.map(([, variant]) => variant as string)), 'UnknownVariant'];
  const members = variants.map((variant) => `Annotated[${variant}, Tag(${quote(variant)})]`);
  const table = listed(
    '{',
    tags.map(([tag, variant]) => `${tag}: ${quote(variant as string)}`),
    '}',
  );
  const property = quote(schema.discriminator?.propertyName ?? '');
  return listed('Annotated[', [members.join('\n| '), `by_tag(${property}, ${table.join('\n')})`], ']');
}

/** The tag of a union's variant need not be given, since it has only one value. */
function impliedTag(model: string, field: Field, schemas: Schemas): string | undefined {
  const tags = Object.values(schemas)
    .filter((schema) => schema.discriminator?.propertyName === field.wireName)
    .flatMap(variantsByTag)
    .flatMap(([tag, variant]) => (variant === model ? [tag] : []));
  return new Set(tags).size === 1 ? tags[0] : undefined;
}

function fieldLines(model: string, field: Field, usage: Usage): string[] {
  const { name, wireName, schema, required } = field;
  const type = annotation(schema, usage);
  const tag = impliedTag(model, field, usage.schemas);
  let value = tag ? quote(tag) : required ? undefined : 'None';
  // `Model` works out a wire name by this rule, so only the exceptions are written down.
  if (wireName !== name.replace(/_+(.?)/g, (_, letter: string) => letter.toUpperCase())) {
    const aliases = `validation_alias=${quote(wireName)}, serialization_alias=${quote(wireName)}`;
    value = `Field(${value ? `default=${value}, ` : ''}${aliases})`;
  }
  return [
    `${name}: ${required ? type : optional(type)}${value ? ` = ${value}` : ''}`,
    ...docstring([wrap(schema.description ?? '')]),
  ];
}

/** The model that an `allOf` only adds fields to, and so can inherit from. */
function baseOf(name: string, schemas: Schemas): string | undefined {
  const schema = schemas[name] as Schema;
  const first = schema.allOf?.[0];
  if (!first?.$ref || !isModel(first, schemas) || resolve(first, schemas).discriminator) return undefined;
  const base = nameOf(first.$ref);
  const own = fieldsOf(schema, schemas);
  const unchanged = fieldsOf(first, schemas).every(
    (field, index) =>
      field.schema === own[index]?.schema &&
      field.required === own[index].required &&
      impliedTag(base, field, schemas) === impliedTag(name, field, schemas),
  );
  return unchanged ? base : undefined;
}

function declaration(name: string, usage: Usage): string[] {
  const { schemas } = usage;
  const schema = schemas[name] as Schema;
  const doc = docstring([wrap(schema.description ?? '')]);
  if (isUnion(schema) || !isModel(schema, schemas)) {
    const type = isUnion(schema) ? unionType(schema, usage).join('\n') : annotation(schema, usage, [name]);
    return [`${pascalCase(name)}: TypeAlias = ${type}`, ...doc];
  }
  const base = baseOf(name, schemas);
  const fields = fieldsOf(schema, schemas);
  const own = fields.slice(base ? fieldsOf(schemas[base] as Schema, schemas).length : 0);
  const nullable = fields.filter((field) => field.nullable).map((field) => quote(field.name));
  const addsNullable = own.some((field) => field.nullable);
  const bases = [base && usage.named(base), addsNullable ? 'NullableModel' : !base && 'Model'];
  const body = [
    doc,
    own.flatMap((field) => fieldLines(name, field, usage)),
    addsNullable ? listed('__nullable__ = frozenset({', nullable, '})') : [],
  ].flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
  const head = `class ${pascalCase(name)}(${bases.filter(Boolean).join(', ')}):`;
  return [head, ...indent(body.length > 0 ? body.slice(1) : ['pass'])];
}

interface Declared {
  name: string;
  lines: string[];
  uses: Set<string>;
}

function reachable(from: Declared, all: Map<string, Declared>): Set<string> {
  const reached = new Set([from.name]);
  for (const name of reached) for (const next of all.get(name)?.uses ?? []) reached.add(next);
  return reached;
}

function lazyIndex(moduleOf: Map<string, string>): string {
  const entries = [...moduleOf].map(([name, module]) => [pascalCase(name), module] as const).sort();
  return `# ${GENERATED_NOTICE}
"""The API's models. Each is imported when it is first used, which keeps a program's start quick."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
${entries.map(([name, module]) => `    "${name}": "${module}",`).join('\n')}
}

if TYPE_CHECKING:
${entries.map(([name, module]) => `    from .${module} import ${name} as ${name}`).join('\n')}
else:
    __all__ = list(_MODULES)

    def __dir__():
        return __all__

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"There is no model named {name!r}.")
        model = globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
        return model
`;
}

/** A module per schema. Schemas that refer to each other share one, since imports can't go in a circle. */
export function modelFiles(schemas: Schemas): Record<string, string> {
  const all = new Map<string, Declared>();
  for (const name of Object.keys(schemas).sort()) {
    const uses = new Set<string>();
    const named = (used: string): string => {
      uses.add(used);
      return pascalCase(used);
    };
    all.set(name, { name, uses, lines: declaration(name, { schemas, named }) });
  }
  const reach = new Map([...all].map(([name, declared]) => [name, reachable(declared, all)]));
  const moduleOf = new Map(
    [...reach].map(([name, reached]) => {
      const circle = [...reached].filter((other) => reach.get(other)?.has(name));
      return [name, identifier(circle.sort()[0] as string)];
    }),
  );
  // Annotations are read late, but a base class and an alias's parts must be defined before their use.
  const order = (name: string): number => {
    const schema = schemas[name] as Schema;
    if (isUnion(schema) || !isModel(schema, schemas)) return isUnion(schema) ? 100 : 101;
    const base = baseOf(name, schemas);
    return base ? order(base) + 1 : 0;
  };

  const files: Record<string, string> = { '__init__.py': lazyIndex(moduleOf) };
  for (const module of new Set(moduleOf.values())) {
    const members = [...all.values()].filter(({ name }) => moduleOf.get(name) === module);
    const imports: Record<string, string[]> = {};
    for (const used of [...new Set(members.flatMap(({ uses }) => [...uses]))].sort()) {
      const source = `.${moduleOf.get(used)}`;
      if (source !== `.${module}`) imports[source] = [...(imports[source] ?? []), pascalCase(used)];
    }
    const blocks = members.sort((a, b) => order(a.name) - order(b.name)).map(({ lines }) => lines);
    files[`${module}.py`] = pythonModule(blocks, imports);
  }
  return files;
}
