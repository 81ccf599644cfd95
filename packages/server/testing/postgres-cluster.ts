import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const NOBODY = 65_534;

/** The folder of PostgreSQL's programs, where pgvector is installed beside them. */
export function findPostgres(): string | undefined {
  const { KINDGI_TEST_POSTGRES_BIN: given, PATH = '' } = process.env;
  return (given ? [given] : PATH.split(delimiter)).find((bin) => {
    if (!existsSync(join(bin, 'initdb')) || !existsSync(join(bin, 'pg_config'))) return false;
    const shared = execFileSync(join(bin, 'pg_config'), ['--sharedir'], { encoding: 'utf8' }).trim();
    return existsSync(join(shared, 'extension', 'vector.control'));
  });
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export interface Cluster {
  /** Add a database's name to it. */
  baseUrl: string;
  bin: string;
  dataDir: string;
  start(): void;
  /** `immediate` is a crash. */
  stop(mode?: 'fast' | 'immediate'): void;
  remove(): void;
}

/** A throwaway PostgreSQL on loopback. `settings` are as in postgresql.conf, such as `fsync=off`. */
export async function startCluster(settings: string[] = []): Promise<Cluster> {
  const bin = findPostgres();
  if (!bin) throw new Error('No PostgreSQL with pgvector was found. Set KINDGI_TEST_POSTGRES_BIN.');
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const dataDir = join(folder, 'data');
  const call = (program: string, ...args: string[]): void =>
    void execFileSync(join(bin, program), ['-D', dataDir, ...args], { ...user, cwd: folder, stdio: 'pipe' });

  const port = await freePort();
  const options = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    `unix_socket_directories=${folder}`,
    ...settings,
  ];
  const cluster: Cluster = {
    baseUrl: `postgres://postgres@127.0.0.1:${port}/`,
    bin,
    dataDir,
    start: () =>
      call(
        'pg_ctl',
        '-l',
        join(folder, 'log'),
        '-o',
        options.map((option) => `-c ${option}`).join(' '),
        '-w',
        'start',
      ),
    stop: (mode = 'fast') => call('pg_ctl', '-m', mode, '-w', 'stop'),
    remove() {
      if (existsSync(join(dataDir, 'postmaster.pid'))) cluster.stop('immediate');
      rmSync(folder, { recursive: true });
    },
  };
  call('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  cluster.start();
  return cluster;
}
