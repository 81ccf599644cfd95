import { defineConfig } from 'tsup';

// One CommonJS file starts fastest. The server stays outside it, and is loaded by the commands that need it.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'cjs',
  target: 'node20',
  external: ['@kindgi/server'],
  // tsup would otherwise resolve the server through tsconfig's paths, and bundle it.
  esbuildOptions(options) {
    options.external = ['@kindgi/server'];
  },
});
