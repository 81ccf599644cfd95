import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';

const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
const t = useServer({
  KINDGI_COMPLIANCE_CLASSIFIER: 'shipped',
  KINDGI_EXPORT_SIGNING_KEY: btoa(String(key)),
});

test('an export that loses the database as it is audited is told to try again', async () => {
  await t.server.database.script(`
    alter table audit_events add check (
      case when kind = 'export-signed' then pg_terminate_backend(pg_backend_pid()) and pg_sleep(1) is null end) not valid`);
  expect(await refusal(t.kindgi.compliance.evidence.export({}))).toBe('503 database-busy');
});
