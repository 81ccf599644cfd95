// Builds every package. --no-types leaves out the declaration files, which take most of the time.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.ts';
import { run } from './run.ts';

const withTypes = !process.argv.includes('--no-types');

for (const name of ['sdk-ts', 'console', 'server', 'mock-server', 'cli']) {
  const folder = join('packages', name);
  const has = (file: string): boolean => existsSync(join(root, folder, file));
  if (has('tsup.config.ts') && !run(`tsup --silent ${withTypes ? '--clean' : '--no-dts'}`, folder))
    process.exit(1);
  if (has('vite.config.ts') && !run('vite build --logLevel warn', folder)) process.exit(1);
}
