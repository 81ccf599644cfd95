import { base64Key, keyFile, setting } from './setting.ts';

export const webhookSettings = {
  webhookKey: setting(
    'KINDGI_WEBHOOK_KEY',
    "The key that webhook triggers' secrets are derived from: 32 bytes in base64. Unset, the embedded database makes its own, and an outside one uses the erasure ledger's key.",
    base64Key,
  ),
  webhookKeyFromFile: setting(
    'KINDGI_WEBHOOK_KEY_PATH',
    'The same key, as 32 raw bytes in a file of mode 0600.',
    keyFile,
  ),
};
