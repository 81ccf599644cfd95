// The API reference: a page for each of the contract's tags.
import { type Contract, nameOf, type Operation, type Payload } from '../contract/model.ts';
import { camelCase } from '../java/syntax.ts';
import { identifier } from '../python/syntax.ts';
import { blocks, code, fenced, generatedPage, prose, sentences, table } from './markdown.ts';
import { type Catalogue, fieldTable, REFERENCE_ONLY, schemaSection } from './schemas.ts';

interface Area {
  name: string;
  description: string;
}

type Example = { $ref?: string; value?: unknown };

/** What the reference needs of the contract, beyond what every emitter does. */
interface Described {
  tags: Area[];
  paths: Record<string, Record<string, { tags: string[]; responses: Record<string, Response> }>>;
  components: { examples: Record<string, Example> };
}

interface Response {
  description?: string;
  content?: Record<string, { example?: unknown; examples?: Record<string, Example> }>;
}

const KEYS: Record<Operation['role'], string> = {
  public: 'None',
  member: 'Member or admin',
  admin: 'Admin',
  owner: 'The first admin token',
};

const INTRODUCTION = `The contract is [\`openapi.yaml\`](../../../openapi.yaml). [Calling the API](../../http.md) covers what all operations
share: errors, pages and idempotency keys.

${REFERENCE_ONLY} marks what the contract marks \`x-reference-only\`: an operation or a field that
[a Kindgi runtime lacks](../../differences.md).`;

const fileOf = ({ name }: Area): string => `${name.toLowerCase()}.md`;

const sourceOf = (document: Described, { path, method }: Operation): Described['paths'][string][string] =>
  document.paths[path]?.[method.toLowerCase()] as Described['paths'][string][string];

function exampleOf(document: Described, { content }: Response): unknown {
  const { example, examples = {} } = content?.['application/json'] ?? {};
  const [first] = Object.values(examples);
  return example ?? (first?.$ref ? document.components.examples[nameOf(first.$ref)] : first)?.value;
}

function operationSection(operation: Operation, document: Described, catalogue: Catalogue): string {
  const { id, method, path, body, status, answer, sdkMethod, sdkUnwrap } = operation;
  const { responses } = sourceOf(document, operation);
  const success = responses[status] as Response;
  const example = exampleOf(document, success);
  const payload = ({ schemaName, mediaType }: Payload): string =>
    sentences(
      schemaName && catalogue.linkTo(schemaName),
      mediaType !== 'application/json' && code(mediaType),
    );
  const facts = {
    Key: KEYS[operation.role],
    Body: body && `${payload(body)}${body.required ? '' : ', optional'}`,
    [`Answer ${status}`]: sentences(`${payload(answer)}.`, prose(success.description)),
    'Other statuses': Object.keys(responses).slice(1).join(', '),
    'Idempotency key': operation.keyed && 'Yes',
    TypeScript: `${code(sdkMethod)}${sdkUnwrap ? `, which returns ${code(sdkUnwrap)}` : ''}`,
    Python: code(id.replace(/[^.]+/g, (part) => identifier(part))),
    Java: code(id.replace(/[^.]+/g, camelCase).replaceAll('.', '().')),
  };
  const parameters = [...operation.pathParams, ...operation.queryParams].map(
    ({ name, required, schema, in: _, ...notes }) => ({ name, required, schema: { ...schema, ...notes } }),
  );
  return blocks(
    `## ${operation.summary}`,
    fenced('http', `${method} ${path}`),
    sentences(operation.referenceOnly && REFERENCE_ONLY, prose(operation.description)),
    Object.entries(facts)
      .flatMap(([label, value]) => (value ? `- **${label}:** ${value}` : []))
      .join('\n'),
    parameters.length > 0 && fieldTable('Parameter', parameters, catalogue),
    example !== undefined &&
      blocks(
        '<details><summary>An example answer</summary>',
        fenced('json', JSON.stringify(example, null, 2)),
        '</details>',
      ),
  );
}

export function apiPages({ document: source, operations, schemas }: Contract): Record<string, string> {
  const document = source as unknown as Described;
  const homes = new Map<string, Area>();
  const operationsOf = (area: Area): Operation[] =>
    operations.filter((operation) => sourceOf(document, operation).tags.includes(area.name));

  function areaPage(area: Area): string {
    // An object is described on the first page that links to it.
    const own: string[] = [];
    function linkTo(name: string): string {
      if (!homes.has(name)) own.push(name);
      const home = homes.get(name) ?? area;
      homes.set(name, home);
      return `[${name}](${home === area ? '' : fileOf(home)}#${name.toLowerCase()})`;
    }
    const catalogue = { schemas, linkTo };
    const sections = operationsOf(area).map((operation) => operationSection(operation, document, catalogue));
    sections.push('## Schemas');
    for (const name of own) sections.push(schemaSection(name, catalogue));
    return generatedPage('openapi.yaml', `# ${area.name} API`, area.description, ...sections);
  }

  const rows = document.tags.map((area) => [
    `[${area.name}](${fileOf(area)})`,
    area.description,
    String(operationsOf(area).length),
  ]);
  return {
    'index.md': generatedPage(
      'openapi.yaml',
      '# API reference',
      INTRODUCTION,
      table(['Area', 'For', 'Operations'], rows),
    ),
    ...Object.fromEntries(document.tags.map((area) => [fileOf(area), areaPage(area)])),
  };
}
