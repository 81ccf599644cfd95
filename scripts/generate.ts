// Writes everything that follows from the contract. With --check, fails if any of it is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type Emitter, loadContract } from './contract/model.ts';
import { rootWithPathIndex } from './contract/path-index.ts';
import { loadAll, root } from './paths.ts';

const checkOnly = process.argv.includes('--check');
const stale: string[] = [];

function write(path: string, content: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === content) return;
  stale.push(path);
  if (checkOnly) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Files in a `generated` folder that no emitter writes any more. */
function orphans(written: Set<string>): string[] {
  const folders = new Set([...written].flatMap((path) => path.match(/^.*[\\/]generated(?=[\\/])/) ?? []));
  return [...folders]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('__pycache__'))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !written.has(path));
}

write(join(root, 'openapi.yaml'), rootWithPathIndex());
const contract = await loadContract();
const written = new Set<string>();
for (const emit of await loadAll<Emitter>('emitters')) {
  for (const [path, content] of Object.entries(await emit(contract))) {
    written.add(join(root, path));
    write(join(root, path), content);
  }
}
for (const path of orphans(written)) {
  stale.push(path);
  if (!checkOnly) rmSync(path);
}

if (checkOnly && stale.length > 0) {
  console.error(
    `Stale, so run \`npm run generate\`:\n${stale.map((path) => `  ${relative(root, path)}`).join('\n')}`,
  );
  process.exit(1);
}
