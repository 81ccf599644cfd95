import { findPostgres } from '../../packages/server/testing/postgres-cluster.ts';
import type { Suite } from '../run.ts';

export const missingPostgres = (): string | undefined =>
  findPostgres()
    ? undefined
    : 'needs PostgreSQL with pgvector. Run `micromamba create -p DIR -c conda-forge postgresql pgvector`, and set KINDGI_TEST_POSTGRES_BIN=DIR/bin.';

const suites: Suite[] = [
  { name: 'packages', steps: [['vitest run --project packages']], aside: true },
  { name: 'embedded', steps: [['vitest run --project embedded']], aside: true },
  { name: 'postgres', missing: missingPostgres, steps: [['vitest run --project postgres']], aside: true },
];

export default suites;
