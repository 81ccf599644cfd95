import { defineConfig } from 'tsup';

// One CommonJS file starts fastest. The server stays outside it, and only `serve` and `dev` load it.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'cjs',
  target: 'node20',
  minify: true,
  inject: ['src/core/fetch-classes.ts'],
  esbuildOptions(options) {
    // tsup's own `external` gives way to the paths in tsconfig.json.
    options.external = ['@kindgi/server'];
  },
});
