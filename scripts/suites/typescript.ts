import { findPostgres } from '../../packages/server/testing/postgres-cluster.ts';
import { run, type Suite } from '../run.ts';

const suites: Suite[] = [
  { name: 'typescript', run: () => run('vitest run --project "!postgres"') },
  {
    name: 'postgres',
    missing: () =>
      findPostgres()
        ? undefined
        : 'needs PostgreSQL with pgvector. Run `micromamba create -p DIR -c conda-forge postgresql pgvector`, and set KINDGI_TEST_POSTGRES_BIN=DIR/bin.',
    run: () => run('vitest run --project postgres'),
  },
];

export default suites;
