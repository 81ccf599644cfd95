import { createHmac, createSecretKey, hkdfSync, randomBytes } from 'node:crypto';
import { ownKey } from '../settings/data-dir.ts';
import type { Settings } from '../settings/index.ts';
import type { Name } from '../ties/names.ts';

export const LEDGER_KEY_FILE = 'erasure-ledger.key';

/** Replicas must agree on the key, so only the embedded database makes its own. */
export const loadLedgerKey = ({
  ledgerKey,
  ledgerKeyFromFile,
  databaseUrl,
  dataDir,
}: Settings): Buffer | undefined =>
  ledgerKey ??
  ledgerKeyFromFile ??
  (databaseUrl ? undefined : ownKey(dataDir, LEDGER_KEY_FILE, () => randomBytes(32)));

export interface TenantKey {
  keyId: string;
  hash(name: Name): string;
}

const derived = new WeakMap<Buffer, Map<string, TenantKey>>();

/** Derived once per tenant. */
export function tenantKey(ledgerKey: Buffer, tenantId: string): TenantKey {
  const keys = derived.get(ledgerKey) ?? new Map<string, TenantKey>();
  const key = keys.get(tenantId) ?? deriveKey(ledgerKey, tenantId);
  derived.set(ledgerKey, keys.set(tenantId, key));
  return key;
}

/** A key per tenant, so that two tenants' ledgers don't show that they erased the same id. Ledgers depend on these labels. */
function deriveKey(ledgerKey: Buffer, tenantId: string): TenantKey {
  const derive = (label: string, bytes: number): Buffer =>
    Buffer.from(hkdfSync('sha256', ledgerKey, tenantId, label, bytes));
  const key = createSecretKey(derive('kindgi erasure ledger v1', 32));
  return {
    keyId: `v1.${derive('kindgi erasure ledger key id v1', 8).toString('hex')}`,
    hash: (name) => createHmac('sha256', key).update(name).digest('hex'),
  };
}
