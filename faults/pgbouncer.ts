import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from '../packages/server/testing/postgres-cluster.ts';

export interface Pooler {
  url: string;
  stop(): Promise<void>;
}

/** A throwaway PgBouncer in transaction mode, in front of the database at `databaseUrl`. */
export async function startPgBouncer(databaseUrl: string): Promise<Pooler> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-pgbouncer-'));
  const config = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    // Fewer than the replicas hold, so that they really share.
    'default_pool_size = 10',
    'server_login_retry = 1',
    // With PostgreSQL down, a query can sit in its queue this long before it is refused. The default is 120 seconds.
    'query_wait_timeout = 5',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${config.join('\n')}\n`);
  chmodSync(folder, 0o755);
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn('pgbouncer', [...user, 'pgbouncer.ini'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit').finally(() => rmSync(folder, { recursive: true }));
  await Promise.race([
    new Promise<void>((resolve) =>
      createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve()),
    ),
    exited.then(() => Promise.reject(new Error('PgBouncer did not start.'))),
  ]);
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
