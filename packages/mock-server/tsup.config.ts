import { defineConfig } from 'tsup';
import { siblingServer } from '../../scripts/sibling-server.ts';

export default defineConfig({
  entry: ['src/index.ts', 'src/command.ts'],
  format: 'esm',
  target: 'node20',
  esbuildPlugins: [siblingServer],
  // The SDK's and the server's types come from their source, by the root's `paths`.
  dts: { entry: 'src/index.ts', compilerOptions: { baseUrl: '../..' } },
});
