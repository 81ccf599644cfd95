import type { Handlers } from '../http/handler.ts';
import type { Lifecycle } from '../services.ts';
import { activeKey, publicKeys } from './keyring.ts';

export const signingHandlers = {
  'exportSigningKeys.list': async ({ services }) => ({ data: publicKeys(services.settings) }),
} satisfies Partial<Handlers>;

export const signingLifecycle: Lifecycle = {
  // The server's own key is made or read now, so that a damaged one stops the start.
  start: async ({ settings }) => void activeKey(settings),
  banner({ settings }) {
    const key = activeKey(settings);
    return [
      key
        ? `Signing: ${key.keyId} (${key.algorithm}) signs exports and receipts`
        : 'Signing: off (KINDGI_EXPORT_SIGNING_KEY_PATH turns on signed exports and receipts)',
    ];
  },
};
