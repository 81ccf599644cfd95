import { resolve } from 'node:path';
import { DAY, HOUR } from '../clock.ts';
import { isUuid } from '../db/ids.ts';
import {
  base64Key,
  flag,
  keyFile,
  milliseconds,
  oneOf,
  type Parser,
  refuse,
  setting,
  text,
  wholeNumber,
} from './setting.ts';

const logLevel = oneOf('error', 'warn', 'info', 'debug', 'trace');

const logLevels: Parser<Record<string, string>> = (value, name) =>
  Object.fromEntries(
    (value ? value.split(',') : []).map((pair) => {
      const [subsystem = '', level = ''] = pair.split('=').map((part) => part.trim());
      return [subsystem, logLevel(level, `${name}'s level for "${subsystem}"`)];
    }),
  );

// The value is not echoed: it holds a password.
const postgresUrl: Parser<string> = (value, name) =>
  /^postgres(ql)?:\/\//.test(value) ? value : refuse(name, 'a URL that starts with postgres://');

const apiToken: Parser<string> = (value, name) =>
  /^[!-~]{16,}$/.test(value) ? value : refuse(name, 'at least 16 ASCII characters, with no spaces');

const uuid: Parser<string> = (value, name) =>
  isUuid(value) ? value.toLowerCase() : refuse(name, 'a UUID', JSON.stringify(value));

/** `memory:` keeps nothing on disk. */
const dataFolder: Parser<string | undefined> = (value) => (value === 'memory:' ? undefined : resolve(value));

export const coreSettings = {
  host: setting('KINDGI_API_HOST', 'The address to listen on.', text, '127.0.0.1'),
  port: setting(
    'KINDGI_API_PORT',
    'The port to listen on; else `PORT`. 0 takes a free one.',
    wholeNumber(0, 65_535),
    '4000',
  ),
  apiToken: setting(
    'KINDGI_API_TOKEN',
    'The first admin token. A new value replaces the old one. Unset, the server makes one.',
    apiToken,
  ),
  tenantId: setting('KINDGI_TENANT_ID', "The first tenant's id. Unset, the first start makes one.", uuid),
  dataDir: setting(
    'KINDGI_DATA_DIR',
    'The folder of the embedded database, its keys and its ledger. `memory:` keeps nothing on disk.',
    dataFolder,
    '.kindgi',
  ),
  databaseUrl: setting(
    'KINDGI_DATABASE_URL',
    'PostgreSQL 15 or later, with pgvector. Unset, the embedded database is used.',
    postgresUrl,
  ),
  databasePoolSize: setting(
    'KINDGI_DATABASE_POOL_SIZE',
    'Connections to PostgreSQL, per replica.',
    wholeNumber(2, 1000),
    '10',
  ),
  preparedStatements: setting(
    'KINDGI_DATABASE_PREPARED_STATEMENTS',
    'Turn it off behind a PgBouncer that does not track prepared statements.',
    flag,
    'on',
  ),
  ledgerKey: setting(
    'KINDGI_ERASURE_LEDGER_KEY',
    "The key of the ledger's hashes: 32 bytes in base64. The embedded database makes its own.",
    base64Key,
  ),
  ledgerKeyFromFile: setting(
    'KINDGI_ERASURE_LEDGER_KEY_PATH',
    'The same key, as 32 raw bytes in a file of mode 0600.',
    keyFile,
  ),
  sharedWaitMs: setting(
    'KINDGI_ERASURE_SHARED_WAIT_MS',
    'How long an erasure waits for a shared flow before it cancels it. An hour at least.',
    milliseconds(HOUR),
    String(7 * DAY),
  ),
  passive: setting(
    'KINDGI_PASSIVE',
    'Serve requests, and leave background work to other replicas.',
    flag,
    'off',
  ),
  dev: setting('KINDGI_DEV', 'Development mode, which `kindgi dev` turns on.', flag, 'false'),
  logLevel: setting('KINDGI_LOG_LEVEL', '`error`, `warn`, `info`, `debug` or `trace`.', logLevel, 'info'),
  logLevels: setting(
    'KINDGI_LOG_LEVELS',
    'Levels for single subsystems, as in `http=warn,erasure=debug`.',
    logLevels,
    '',
  ),
  logFormat: setting(
    'KINDGI_LOG_FORMAT',
    '`json` or `pretty`. `auto` is pretty on a terminal and in development mode.',
    oneOf('auto', 'json', 'pretty'),
    'auto',
  ),
};
