import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/command.ts'],
  format: 'esm',
  target: 'node20',
  dts: { entry: 'src/index.ts' },
});
