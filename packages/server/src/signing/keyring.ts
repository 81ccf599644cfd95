import { generateKeyPairSync } from 'node:crypto';
import type { ExportSigningKey } from '@kindgi/sdk/types';
import { ownKey } from '../settings/data-dir.ts';
import type { Settings } from '../settings/index.ts';
import { readSigningKey, type SigningKey } from './key.ts';

const OWN_KEY_FILE = 'export-signing.pem';
const ownKeys = new WeakMap<Settings, SigningKey>();

const newPem = (): Buffer =>
  Buffer.from(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));

/** Replicas must agree on the key, so only the embedded database makes its own. */
export function activeKey(settings: Settings): SigningKey | undefined {
  const given = settings.signingKey ?? settings.signingKeyFromFile;
  if (given || settings.databaseUrl) return given;
  if (!ownKeys.has(settings)) {
    const pem = ownKey(settings.dataDir, OWN_KEY_FILE, newPem);
    ownKeys.set(settings, readSigningKey(pem, `keys/${OWN_KEY_FILE}`, 'a file that holds'));
  }
  return ownKeys.get(settings);
}

/** The active key first, and each key once. */
export function publicKeys(settings: Settings): ExportSigningKey[] {
  const active = activeKey(settings);
  const retired = settings.retiredKeys ?? settings.retiredKeysFromFile ?? [];
  const byId = new Map([...(active ? [active] : []), ...retired].map((key) => [key.keyId, key]));
  return [...byId.values()].map(({ keyId, algorithm, publicKeyPem, fingerprint }) => ({
    keyId,
    algorithm,
    publicKeyPem,
    fingerprint,
    active: keyId === active?.keyId,
  }));
}
