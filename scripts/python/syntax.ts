import { GENERATED_NOTICE } from '../contract/model.ts';

const KEYWORDS =
  `and as assert async await break class continue def del elif else except finally for from global
  if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/);
const LINE_WIDTH = 100;

/** A wire name in snake_case. It gets a final underscore for as long as it is a keyword or `taken`. */
export function identifier(wireName: string, taken: readonly string[] = []): string {
  let name = wireName
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_|_$/g, '')
    .replace(/^(?![a-z])/, 'field_');
  while (KEYWORDS.includes(name) || taken.includes(name)) name += '_';
  return name;
}

export const pascalCase = (name: string): string =>
  name.replace(/(?:^|[^a-zA-Z\d]+)(.?)/g, (_, letter: string) => letter.toUpperCase());

export const quote = (text: string): string => JSON.stringify(text);

export const indent = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

/** `open`, the items and `close`: on one line if that is short, else an item a line. */
export function listed(open: string, items: string[], close: string): string[] {
  const line = `${open}${items.join(', ')}${close}`;
  if (line.length <= LINE_WIDTH - 16 && !line.includes('\n')) return [line];
  return [open, ...indent(items.flatMap((item) => `${item},`.split('\n'))), close];
}

export function wrap(text: string, hanging = ''): string[] {
  const lines = text.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${LINE_WIDTH - 16}}(?= |$)|\\S+`, 'g'));
  return (lines ?? []).map((line, index) => `${index > 0 ? hanging : ''}${line.trimEnd()}`);
}

export function docstring(paragraphs: string[][]): string[] {
  const text = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .replaceAll('\\', '\\\\')
    .replace(/"(?="|$)/g, '\\"');
  return text ? `"""${text}${text.includes('\n') ? '\n' : ''}"""`.split('\n') : [];
}

const IMPORTS: Record<string, string[]> = {
  'collections.abc': ['Mapping', 'Sequence'],
  datetime: ['datetime'],
  functools: ['cached_property'],
  typing: ['TYPE_CHECKING', 'Annotated', 'Any', 'Literal', 'TypeAlias', 'Unpack'],
  pydantic: ['Field', 'Tag'],
  'kindgi._async.streams': ['AsyncByteStream', 'AsyncLineStream'],
  'kindgi._async.transport': ['AsyncResource'],
  'kindgi._core.bodies': ['OMITTED', 'FileInput', 'Omitted', 'form_body', 'json_body', 'raw_body'],
  'kindgi._core.call': ['Call', 'CallOptions', 'KeyedCallOptions'],
  'kindgi._core.model': ['Model', 'NullableModel', 'UnknownVariant', 'by_tag'],
  'kindgi.generated': ['models'],
};

/** A whole module, which imports what its blocks use of the usual names and of `more`. */
export function pythonModule(blocks: string[][], more: Record<string, string[]> = {}): string {
  const body = blocks.map((lines) => lines.join('\n')).join('\n\n\n');
  const code = body.replace(/"""(?:\\.|[^\\])*?"""|"(?:\\.|[^\\"])*"/g, '');
  const used = new Set(code.match(/(?<![.\w])\w+/g));
  const imports = Object.entries({ ...IMPORTS, ...more }).flatMap(([module, names]) => {
    const needed = names.filter((name) => used.has(name));
    return needed.length > 0 ? [`from ${module} import ${needed.join(', ')}\n`] : [];
  });
  return `# ${GENERATED_NOTICE}\nfrom __future__ import annotations\n\n${imports.join('')}\n\n${body}\n`;
}
