import type { TestProject } from 'vitest/node';
import { migrate } from '../src/db/migrate.ts';
import { openDatabase } from '../src/db/open.ts';
import { readSettings } from '../src/settings/index.ts';
import { startCluster } from './postgres-cluster.ts';

/** One cluster for the run. Its template1 has the schema, so that each new database starts with it. */
export default async function setup(project: TestProject): Promise<() => void> {
  const cluster = await startCluster(['fsync=off']);
  try {
    const template = await openDatabase(readSettings({ KINDGI_DATABASE_URL: `${cluster.baseUrl}template1` }));
    await migrate(template).finally(template.close);
  } catch (error) {
    cluster.remove();
    throw error;
  }
  project.provide('postgresUrl', cluster.baseUrl);
  return cluster.remove;
}
