import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Database } from '../../../packages/server/src/db/database.ts';
import { openDatabase } from '../../../packages/server/src/db/open.ts';
import { readSettings } from '../../../packages/server/src/index.ts';
import type { Person } from '../people.ts';

const FOLDER = new URL('../../peers/', import.meta.url);

/** Another product's store, in this process, on its own database of our cluster. */
export interface Peer {
  db: Database;
  store(person: Person): Promise<void>;
  /** Each way that it has to erase a person, by the call's name. */
  erase: Record<string, (person: Person) => Promise<unknown>>;
  /** How many of the person's messages or facts it still returns. */
  count(person: Person): Promise<number>;
  /** Stores a word in the places beyond messages or facts that an app on it would use. */
  plantElsewhere(person: Person, word: string): Promise<void>;
  /** Where it keeps data outside PostgreSQL, and whether that holds the word. */
  heldOutside?(word: string): string[];
  close(): Promise<void>;
}

/** One export of the peers' packages, which are installed on first use and have no types here. */
export async function importPeer<T>(name: string): Promise<T> {
  if (!existsSync(new URL('node_modules', FOLDER))) {
    execSync('npm install --no-package-lock --legacy-peer-deps --no-audit --no-fund', {
      cwd: fileURLToPath(FOLDER),
      stdio: ['ignore', 2, 2],
    });
  }
  Object.assign(process.env, {
    MEM0_TELEMETRY: 'false',
    MASTRA_TELEMETRY_DISABLED: '1',
    LANGSMITH_TRACING: 'false',
  });
  return (await import(new URL('index.js', FOLDER).href))[name];
}

export const connectTo = (url: string): Promise<Database> =>
  openDatabase(readSettings({ KINDGI_DATABASE_URL: url }));
