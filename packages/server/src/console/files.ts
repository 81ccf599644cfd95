import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { CONSOLE_FILES } from '../assets.ts';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; '),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export const isBuilt = (): boolean => existsSync(new URL('index.html', CONSOLE_FILES));

/** Each built file gets a route of its own, so no path of a request reaches the file system. */
export function serveFiles(app: FastifyInstance): void {
  const serve = (url: string, file: string, caching: string): void =>
    void app.get(url, async (_, reply) => {
      const bytes = await readFile(new URL(file, CONSOLE_FILES));
      return reply
        .headers({ ...HEADERS, 'cache-control': caching })
        .type(MEDIA_TYPES[extname(file)] ?? 'application/octet-stream')
        .send(bytes);
    });

  // Relative, like every address in the console, so that it works under a proxy's path prefix.
  app.get('/console', (_, reply) => reply.redirect('console/'));
  serve('/console/', 'index.html', 'no-store');
  // An asset's name holds a hash of its content.
  for (const name of readdirSync(new URL('assets/', CONSOLE_FILES)))
    serve(`/console/assets/${name}`, `assets/${name}`, 'public, max-age=31536000, immutable');
}
