import { defineConfig } from 'tsup';

export default defineConfig({
  entry: [
    'src/index.ts',
    'src/client.ts',
    'src/types.ts',
    'src/zod.ts',
    'src/node/index.ts',
    'src/node/client.ts',
  ],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  external: [/^node:/],
  removeNodeProtocol: false,
  // Left external, the CJS build gets openapi-fetch's default export wrong and throws on first use.
  noExternal: ['openapi-fetch'],
});
