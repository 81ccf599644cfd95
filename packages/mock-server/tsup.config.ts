import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/command.ts'],
  format: 'esm',
  target: 'node20',
  // The server has no declaration files, so its types come from its source, by the root's `paths`.
  dts: { entry: 'src/index.ts', compilerOptions: { baseUrl: '../..' } },
});
