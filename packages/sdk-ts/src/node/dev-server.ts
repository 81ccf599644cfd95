import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Connection, DevServer } from '../core/settings.ts';

const RC_FILE = '.kindgirc.json';
const warned = new Set<string>();

function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`kindgi: ${message}`);
  warned.add(message);
}

const sameUrl = (a: string, b: string): boolean => a.replace(/\/+$/, '') === b.replace(/\/+$/, '');

/** The closest file that `kindgi dev` wrote. */
function readRcFile(): (Connection & { file: string }) | undefined {
  if ([process.env.NODE_ENV, process.env.KINDGI_ENV].includes('production')) return;
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    const file = join(folder, RC_FILE);
    if (existsSync(file)) {
      try {
        const { apiUrl, token } = JSON.parse(new TextDecoder().decode(readFileSync(file)));
        if (typeof apiUrl !== 'string' || typeof token !== 'string') throw new Error('a field is missing');
        return { apiUrl, token, file };
      } catch (cause) {
        throw new Error(`${file} must be UTF-8 JSON with "apiUrl" and "token".`, { cause });
      }
    }
    if (folder === dirname(folder)) return;
  }
}

export const devServer: DevServer = {
  find(apiUrl) {
    const dev = readRcFile();
    if (!dev || (apiUrl && !sameUrl(apiUrl, dev.apiUrl))) return;
    warnOnce(`using the development server at ${dev.apiUrl}, from ${dev.file}`);
    return dev;
  },

  warnIfStale({ apiUrl, token }) {
    try {
      const dev = readRcFile();
      if (dev && sameUrl(apiUrl, dev.apiUrl) && token !== dev.token) {
        warnOnce(`the token in use for ${apiUrl} differs from the one in ${dev.file}`);
      }
    } catch {
      // The file is not needed here, so its faults don't matter.
    }
  },
};
