import { join } from 'node:path';
import { HOUR, SECOND } from '../clock.ts';
import type { Lifecycle } from '../services.ts';
import type { Settings } from '../settings/index.ts';
import { createDatabase, type Database } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { embeddedUpkeep } from './embedded-upkeep.ts';

export async function openDatabase(settings: Settings): Promise<Database> {
  if (!settings.databaseUrl) return openEmbedded(settings.dataDir);
  return createDatabase({
    pool: {
      connectionString: settings.databaseUrl,
      // With no connection open, the database could be restored and come back unnoticed.
      min: 1,
      max: settings.databasePoolSize,
      connectionTimeoutMillis: 10 * SECOND,
      // A new connection must plan every statement again, which doubles the time of a middling erasure.
      idleTimeoutMillis: HOUR,
      keepAlive: true,
    },
    embedded: false,
    preparedStatements: settings.preparedStatements,
  });
}

export const databaseLifecycle: Lifecycle = {
  jobs: ({ database }) => (database.embedded ? [embeddedUpkeep(database)] : []),
  banner: ({ settings: { databaseUrl, dataDir } }) => [
    `Database: ${databaseUrl ? 'PostgreSQL' : `embedded, in ${dataDir ? join(dataDir, 'db') : 'memory'}`}`,
  ],
};
