import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../paths.ts';

/** `openapi.yaml` with one `$ref` for each path that a file in `openapi/` describes. */
export function rootWithPathIndex(): string {
  const [head] = readFileSync(join(root, 'openapi.yaml'), 'utf8').split(/^paths:\n/m);
  const files = readdirSync(join(root, 'openapi')).filter((file) => file.endsWith('.yaml'));
  const references = files.sort().flatMap((file) => {
    const { paths = {} } = parse(readFileSync(join(root, 'openapi', file), 'utf8'));
    return Object.keys(paths).map(
      (path) => `  ${path}:\n    $ref: 'openapi/${file}#/paths/${path.replaceAll('/', '~1')}'\n`,
    );
  });
  return `${head}paths:\n${references.join('')}`;
}
