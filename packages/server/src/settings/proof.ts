import { isAbsolute } from 'node:path';
import { MINUTE } from '../clock.ts';
import { milliseconds, type Parser, refuse, setting } from './setting.ts';

const localFolder: Parser<string> = (value, name) => {
  const folder = value.replace(/^local:/, '');
  return folder !== value && isAbsolute(folder)
    ? folder
    : refuse(name, '`local:` and the absolute path of a folder', JSON.stringify(value));
};

export const proofSettings = {
  ledgerExport: setting(
    'KINDGI_ERASURE_LEDGER_EXPORT',
    "`local:<absolute path>`: the erasure ledger's folder, shared by every replica. The embedded database has `ledger/` in its data folder.",
    localFolder,
  ),
  scrubIntervalMs: setting(
    'KINDGI_ERASURE_SCRUB_INTERVAL_MS',
    'Scrub at each multiple of this interval, counted from midnight UTC: 86400000 is nightly. A scrub locks each table that it rewrites.',
    milliseconds(MINUTE),
  ),
};
