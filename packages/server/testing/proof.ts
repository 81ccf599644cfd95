import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { ErasureSelector, KindgiClient } from '@kindgi/sdk';
import { clientFor, type Environment, type TestServer } from './harness.ts';

/** A word that no compression shortens, so that a search of bytes finds it. */
export const uniqueWord = (): string => `w${randomBytes(12).toString('hex')}`;

/** The files under a folder that hold any of these strings, anywhere in their bytes. */
export const filesHolding = (folder: string, ...needles: string[]): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => {
      const bytes = readFileSync(path);
      return needles.some((needle) => bytes.includes(needle));
    })
    .map((path) => relative(folder, path));

/** The first tenant, whose admins may scrub. */
export const ownerOf = ({ server }: TestServer): KindgiClient =>
  clientFor(server.apiUrl, server.adminToken as string);

export interface ExportLine {
  store: string;
  record: Record<string, unknown>;
  withheld?: true;
}

/** An access export as it is on the wire. */
export async function accessExport(
  t: TestServer,
  selector: ErasureSelector,
): Promise<{ text: string; records: ExportLine[]; counts: Record<string, number> }> {
  const response = await t.fetch('/v1/memory/access-export', {
    method: 'POST',
    body: JSON.stringify(selector),
  });
  const text = await response.text();
  const records = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { done, counts } = records.pop();
  if (!done) throw new Error(`The export did not end: ${response.status} ${text.slice(-200)}`);
  return { text, records, counts };
}

export function signingSettings(): Environment {
  const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  return { KINDGI_EXPORT_SIGNING_KEY: Buffer.from(pem).toString('base64') };
}
