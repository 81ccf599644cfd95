import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, launch, newFolder, peopleRemembered, remember, startDev } from './harness.ts';

test('dev is found by the next command, stops cleanly, and keeps its data and token', async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, '.kindgirc.json'), 'stale', { mode: 0o644 });
  writeFileSync(join(cwd, 'kindgi.env'), '\ufeffKINDGI_LOG_LEVL=warn\r\n');
  const first = await startDev({ cwd });
  expect(statSync(join(cwd, '.kindgirc.json')).mode & 0o777).toBe(0o600);
  expect((await launch(['whoami'], { cwd }).ended).stdout).toContain('"tenantAdmin": true');
  await remember(first.kindgi, 'ana');

  const rival = await launch(['dev', '--port=0'], { cwd }).ended;
  expect(rival.code).toBe(1);
  expect(rival.stderr).toContain('kindgi-runtime: fatal: Error: Another kindgi process');

  // As under npm, where one Ctrl-C arrives twice.
  first.child.kill('SIGINT');
  const stopped = await first.stop('SIGINT');
  expect(stopped.code).toBe(0);
  expect(stopped.stdout).toContain(`  API: ${first.apiUrl}\n  Tenant: `);
  expect(stopped.stdout).not.toContain(first.token);
  expect(stopped.stderr).toContain('KINDGI_LOG_LEVL is not a setting');

  const second = await startDev({ cwd });
  expect(second.token).toBe(first.token);
  expect(await peopleRemembered(second.kindgi)).toEqual(['ana']);
  expect((await second.stop('SIGTERM')).code).toBe(0);
});

test('under npm start, the server stops when the shell above it is killed', async () => {
  const cwd = newFolder();
  const env = { npm_lifecycle_event: 'start', KINDGI_DATA_DIR: 'memory:' };
  const script = '"$0" "$1" dev --port=0; exit';
  const shell = spawn('/bin/sh', ['-c', script, process.execPath, BIN], { cwd, env });
  await once(shell.stdout, 'data');
  shell.kill();
  // The server shares the shell's output, which closes only once both have ended.
  expect(await once(shell, 'close')).toEqual([null, 'SIGTERM']);
});

test('a refused setting exits 2, names itself, and leaves nothing behind', async () => {
  const cwd = newFolder();
  const outcome = await launch(['serve'], { cwd, env: { KINDGI_ERASURE_SHARED_WAIT_MS: '5' } }).ended;
  expect(outcome).toMatchObject({ code: 2, stdout: '' });
  expect(outcome.stderr).toContain('KINDGI_ERASURE_SHARED_WAIT_MS must be at least 3600000');
  expect(existsSync(join(cwd, '.kindgi'))).toBe(false);
});

test('a port in use exits 1 and says how to choose another; --port wins over the variable', async () => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  const cwd = newFolder();
  const env = { KINDGI_API_PORT: '0', KINDGI_DATA_DIR: 'memory:' };
  const outcome = await launch(['dev', `--port=${port}`], { cwd, env }).ended.finally(() => holder.close());
  expect(outcome.code).toBe(1);
  expect(outcome.stderr).toMatch(new RegExp(`^kindgi-runtime: fatal: Error: Port ${port} .* in use.*--port`));
  expect(existsSync(join(cwd, '.kindgirc.json'))).toBe(false);
});
