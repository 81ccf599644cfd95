import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@kindgi\/sdk$/, replacement: source('sdk-ts/src/node/index.ts') },
      { find: /^@kindgi\/sdk\/client$/, replacement: source('sdk-ts/src/node/client.ts') },
      { find: /^@kindgi\/sdk\/(\w+)$/, replacement: source('sdk-ts/src/$1.ts') },
      { find: /^@kindgi\/server$/, replacement: source('server/src/index.ts') },
      { find: /^@kindgi\/mock-server$/, replacement: source('mock-server/src/index.ts') },
    ],
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Optimizing the embedded database's WebAssembly takes longer than most test files use it.
    execArgv: ['--liftoff-only'],
    projects: [
      // The server's suite runs on both databases, but for the files that name one.
      {
        extends: true,
        test: {
          name: 'embedded',
          include: ['packages/server/src/**/*.test.ts'],
          exclude: ['**/*.postgres.test.ts'],
          globalSetup: 'packages/server/testing/setup-embedded.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: ['packages/server/src/**/*.test.ts'],
          exclude: ['**/*.embedded.test.ts'],
          globalSetup: 'packages/server/testing/setup-postgres.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'packages',
          include: ['{packages,examples}/*/{src,test}/**/*.test.ts', '{scripts,bench/src}/**/*.test.ts'],
          exclude: ['packages/{server,console}/**', '**/node_modules/**'],
        },
      },
    ],
  },
});
