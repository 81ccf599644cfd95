import { defineConfig } from 'vitest/config';
import workspace from '../../vitest.config.ts';

export default defineConfig({
  resolve: workspace.resolve,
  test: {
    globalSetup: '../server/testing/setup-embedded.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    execArgv: workspace.test?.execArgv,
    expect: { poll: { timeout: 30_000 } },
  },
});
