import { GENERATED_NOTICE } from '../contract/model.ts';

const WIDTH = 120;

/** Java's keywords, and the methods of every object. */
const RESERVED =
  `abstract assert boolean break byte case catch char class const continue default do double else
  enum extends false final finally float for goto if implements import instanceof int interface long native new
  null package private protected public return short static strictfp super switch synchronized this throw throws
  transient true try void volatile while yield clone equals finalize getClass hashCode notify notifyAll toString
  wait`.split(/\s+/);

const PACKAGES: Record<string, string> = {
  'com.fasterxml.jackson.annotation':
    'JsonCreator JsonInclude JsonProperty JsonSubTypes JsonTypeInfo JsonValue',
  'com.fasterxml.jackson.databind.annotation': 'JsonDeserialize',
  'com.kindgi.client': 'AccessExport CallOptions Download Upload',
  'com.kindgi.client.core': 'Background Call Model ModelBuilder Transport WireEnum',
  'java.lang': 'Boolean Class Double Long Object Override Record String Void',
  'java.time': 'Instant',
  'java.util': 'List Map',
  'java.util.concurrent': 'CompletableFuture',
  'java.util.stream': 'Stream',
};

/** The package of each class that generated code names and does not define. */
export const LIBRARY = new Map(
  Object.entries(PACKAGES).flatMap(([from, names]) => names.split(' ').map((name) => [name, from] as const)),
);

const wordsOf = (name: string): string[] =>
  name.replace(/([a-z\d])([A-Z])/g, '$1 $2').match(/[A-Za-z\d]+/g) ?? [name === '*' ? 'all' : 'value'];

const startingWithLetter = (name: string): string => name.replace(/^\d/, '_$&');

export const pascalCase = (name: string): string =>
  startingWithLetter(
    wordsOf(name)
      .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
      .join(''),
  );

export const camelCase = (name: string): string =>
  pascalCase(name).replace(/^[A-Z]/, (first) => first.toLowerCase());

export const constantCase = (name: string): string =>
  startingWithLetter(wordsOf(name).join('_').toUpperCase());

/** Hands out names within one scope, each once. */
export function scope(taken: Iterable<string> = []): (wanted: string) => string {
  const used = new Set([...RESERVED, ...taken]);
  return (wanted) => {
    let name = wanted;
    while (used.has(name)) name += '_';
    used.add(name);
    return name;
  };
}

export const quote = (text: string): string => JSON.stringify(text);

export const indent = (lines: string[], by = '  '): string[] => lines.map((line) => line && by + line);

function fill(words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH - 10) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A comma-separated list, on one line if it fits. */
export function listed(open: string, items: string[], close: string): string[] {
  const line = `${open}${items.join(', ')}${close}`;
  if (line.length <= WIDTH - 4 || items.length === 0) return [line];
  const words = items.map((item, index) => item + (index < items.length - 1 ? ',' : close));
  return [open.trimEnd(), ...indent(fill(words), '    ')];
}

/** A method of one statement, on one line if it fits. */
export function method(signature: string, parameters: string[], statement: string): string[] {
  const line = `${signature}(${parameters.join(', ')}) { ${statement} }`;
  if (line.length <= WIDTH - 4 && !line.includes('\n')) return [line];
  return [...listed(`${signature}(`, parameters, ') {'), ...indent(statement.split('\n')), '}'];
}

/** Markdown as Javadoc's HTML. A backslash could start a Unicode escape, which Java reads even in a comment. */
export const html = (text = ''): string =>
  text
    .replace(/[&<>@\\]|(?<=\*)\//g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/`([^`]+)`/g, '<code>$1</code>');

export function javadoc(paragraphs: string[]): string[] {
  const lines = paragraphs.filter(Boolean).flatMap((text) => fill(text.trim().split(/\s+/)));
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */`);
  return ['/**', ...indent(lines, ' * '), ' */'];
}

/** A class, from its head and the lines of each member. */
export const block = (head: string[], members: string[][]): string[] => [
  ...head,
  ...indent(members.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1)),
  '}',
];

/** A source file, which imports the classes that it names. */
export function sourceFile(inPackage: string, lines: string[], packages: Map<string, string>): string {
  const source = lines.join('\n');
  const code = source.replace(/\/\*\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"/g, '');
  const imports = [...new Set(code.match(/(?<![\w.])[A-Z_]\w*/g))].flatMap((name) => {
    const from = packages.get(name);
    return from && from !== inPackage && from !== 'java.lang' ? [`import ${from}.${name};`] : [];
  });
  const parts = [`// ${GENERATED_NOTICE}\npackage ${inPackage};`, imports.sort().join('\n'), source];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
