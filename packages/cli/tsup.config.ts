import { defineConfig } from 'tsup';
import { siblingServer } from '../../scripts/sibling-server.ts';

// One CommonJS file starts fastest. The server stays outside it, and only `serve` and `dev` load it.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'cjs',
  target: 'node20',
  minify: true,
  esbuildPlugins: [siblingServer],
});
