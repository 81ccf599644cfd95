import type { Options } from 'tsup';

/**
 * Makes a bundle load the server by its path and not by its name. A clone and every tarball keep the packages side by
 * side, so nothing has to ask a registry for `@kindgi/server`.
 */
export const siblingServer: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'sibling-server',
  setup: (build) =>
    build.onResolve({ filter: /^@kindgi\/server$/ }, () => ({
      path: '../../server/dist/index.js',
      external: true,
    })),
};
