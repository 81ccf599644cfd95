import { findPostgres } from '../../packages/server/testing/postgres-cluster.ts';
import { run, type Suite } from '../run.ts';

export const missingPostgres = (): string | undefined =>
  findPostgres()
    ? undefined
    : 'needs PostgreSQL with pgvector. Run `micromamba create -p DIR -c conda-forge postgresql pgvector`, and set KINDGI_TEST_POSTGRES_BIN=DIR/bin.';

const suites: Suite[] = [
  { name: 'packages', run: () => run('vitest run --project packages') },
  { name: 'embedded', run: () => run('vitest run --project embedded') },
  { name: 'postgres', missing: missingPostgres, run: () => run('vitest run --project postgres') },
];

export default suites;
