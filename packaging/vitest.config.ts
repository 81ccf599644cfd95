import { defineConfig } from 'vitest/config';

// Apart from the other tests, since these need a registry and take a minute.
export default defineConfig({ test: { testTimeout: 600_000, hookTimeout: 600_000, maxWorkers: 2 } });
