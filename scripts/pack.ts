// Makes the tarballs of the built packages, in dist/ or in the folder given.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { root } from './paths.ts';
import { run } from './run.ts';

type Paths = { [name: string]: string | Paths };

interface Manifest {
  files?: string[];
  bin?: Paths;
  exports?: Paths;
  dependencies?: Record<string, string>;
}

/** A package, and whether the server goes into its tarball. */
const TARBALLS = { 'sdk-ts': false, cli: true, 'mock-server': true };

const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

const movedInto = (folder: string, paths?: Paths): Paths | undefined =>
  paths &&
  Object.fromEntries(
    Object.entries(paths).map(([name, path]) => [
      name,
      typeof path === 'string' ? `./${posix.join(folder, path)}` : (movedInto(folder, path) as Paths),
    ]),
  );

function copyBuild(name: string, destination: string): void {
  for (const entry of readManifest(join('packages', name)).files ?? ['dist'])
    cpSync(join(root, 'packages', name, entry), join(destination, entry), { recursive: true });
}

/** The packages lie side by side, as in a clone, since that is how each finds the next. */
function stageWithServer(name: string, own: Manifest, stage: string): Manifest {
  const parts = [name, 'server'];
  for (const part of parts) copyBuild(part, join(stage, part));
  return {
    files: parts,
    bin: movedInto(name, own.bin),
    exports: movedInto(name, own.exports),
    // The root's are the server's, with the pins that an install by npm needs.
    dependencies: { ...readManifest('.').dependencies, ...own.dependencies },
  };
}

const destination = resolve(process.argv[2] ?? join(root, 'dist'));
mkdirSync(destination, { recursive: true });
for (const [name, withServer] of Object.entries(TARBALLS)) {
  const stage = mkdtempSync(join(tmpdir(), 'kindgi-pack-'));
  const own = readManifest(join('packages', name));
  if (!withServer) copyBuild(name, stage);
  const manifest = {
    ...own,
    ...(withServer && stageWithServer(name, own, stage)),
    devDependencies: undefined,
  };
  writeFileSync(join(stage, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  cpSync(join(root, 'LICENSE'), join(stage, 'LICENSE'));
  const packed = run(`npm pack "${stage}" --pack-destination "${destination}" --loglevel=error`);
  rmSync(stage, { recursive: true });
  if (!packed) process.exit(1);
}
console.log(`The tarballs are in ${destination}.`);
