import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';

const t = useServer({ KINDGI_ERASURE_LEDGER_KEY: undefined });

test('on an outside database with no key, the banner and the refusal name the setting', async () => {
  expect(t.server.banner).toContain('Webhook triggers: off (KINDGI_WEBHOOK_KEY turns them on)');
  await expect(t.kindgi.webhooks.create({ flowId: 'order', flowVersion: '1' })).rejects.toThrow(
    'KINDGI_WEBHOOK_KEY',
  );
});
