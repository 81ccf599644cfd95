import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', 'embedded-worker': 'src/db/embedded-worker.ts' },
  format: 'esm',
  target: 'node20',
});
