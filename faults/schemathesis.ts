// Runs Schemathesis on the contract, against a throwaway server. Arguments go to `schemathesis run`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@kindgi/sdk';
import { readSettings, startServer } from '@kindgi/server';
import { plant } from '../packages/server/testing/plant.ts';
import { root } from '../scripts/paths.ts';

const SCHEMATHESIS = 'schemathesis@4.32.5';

const folder = mkdtempSync(join(tmpdir(), 'kindgi-schemathesis-'));
const server = await startServer(
  readSettings({
    KINDGI_DATA_DIR: folder,
    KINDGI_API_PORT: '0',
    KINDGI_COMPLIANCE_CLASSIFIER: 'shipped',
    KINDGI_LOG_LEVEL: 'error',
  }),
);
try {
  const { apiUrl, adminToken: token = '' } = server;
  const kindgi = createClient({ apiUrl, auth: { kind: 'apiToken', token } });
  // Records of every kind, for real_ids.py to find.
  await plant({ kindgi, apiUrl, participantId: 'ada', text: 'words' });

  const args = [
    ...[SCHEMATHESIS, '--config-file', join(root, 'faults', 'schemathesis.toml')],
    ...['run', join(root, 'packages', 'mock-server', 'generated', 'openapi.json')],
    ...['--url', apiUrl, '--header', `Authorization: Bearer ${token}`],
    ...process.argv.slice(2),
  ];
  const env = {
    ...process.env,
    KINDGI_API_URL: apiUrl,
    KINDGI_API_TOKEN: token,
    SCHEMATHESIS_HOOKS: join(root, 'faults', 'real_ids.py'),
    PYTHONPATH: join(root, 'faults'),
    PYTHONDONTWRITEBYTECODE: '1',
    NO_PROXY: '127.0.0.1',
  };
  const [status] = await once(
    spawn('uvx', ['--quiet', ...args], { cwd: folder, env, stdio: 'inherit' }),
    'exit',
  );
  // Throws if the key stopped working on the way, which would have made the run pass for nothing.
  await kindgi.identity.whoami();
  process.exitCode = status ?? 1;
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
