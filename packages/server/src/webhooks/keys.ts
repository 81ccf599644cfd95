// Nothing secret is stored: a trigger's row has a salt and the id of a key, and the server has the key.
import { createHmac, randomBytes } from 'node:crypto';
import type { Services } from '../services.ts';
import { ownKey } from '../settings/data-dir.ts';

export interface WebhookKey {
  id: string;
  secretOf(salt: string): string;
  /** Recognises a repeat, and can't confirm a guess at what the sender wrote. */
  fingerprint(kind: string, triggerId: string, value: string | Buffer): Buffer;
}

function webhookKey(key: Buffer): WebhookKey {
  // Secrets that senders hold depend on these labels.
  const derive = (label: string, value: string | Buffer = ''): Buffer =>
    createHmac('sha256', key).update(`kindgi webhook v1 ${label}\n`).update(value).digest();
  return {
    id: derive('key id').toString('hex', 0, 8),
    secretOf: (salt) => `kgi_wh_${derive('secret', salt).toString('base64url')}`,
    fingerprint: (kind, triggerId, value) => derive(`fingerprint ${kind} ${triggerId}`, value),
  };
}

const loaded = new WeakMap<Services, WebhookKey[]>();

/**
 * New secrets come from the first. The others keep older triggers working when KINDGI_WEBHOOK_KEY is set later.
 * Replicas must agree, so only the embedded database makes its own.
 */
export function webhookKeys(services: Services): WebhookKey[] {
  if (!loaded.has(services)) {
    const { webhookKey: given, webhookKeyFromFile, databaseUrl, dataDir } = services.settings;
    const own = databaseUrl ? undefined : ownKey(dataDir, 'webhook.key', () => randomBytes(32));
    const keys = [given ?? webhookKeyFromFile, own, services.ledgerKey];
    loaded.set(
      services,
      keys.flatMap((key) => (key ? webhookKey(key) : [])),
    );
  }
  return loaded.get(services) as WebhookKey[];
}
