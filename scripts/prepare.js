// npm runs this when it installs the repository from a git URL, where nothing is built yet. It is plain JavaScript, as
// it may run before any tool is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// The build starts with an install by pnpm, which runs this again.
const underPnpm = /\bpnpm\b[^/\\]*$/.test(process.env.npm_execpath ?? '');
// npm runs it twice: once as it installs the clone's tools, and once as it packs the clone.
const isBuilt = ['packages/sdk-ts/dist/index.d.ts', 'packages/cli/dist/main.cjs'].every(existsSync);

if (!underPnpm && !isBuilt)
  process.exitCode = spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' }).status ?? 1;
