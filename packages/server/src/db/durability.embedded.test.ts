import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { MINUTE } from '../clock.ts';
import { sql } from './sql.ts';

const syncs = vi.hoisted(() => new Int32Array(new SharedArrayBuffer(4)));

// The real worker runs, in a thread that first wraps fsyncSync to count its calls on the write-ahead log's files.
vi.mock('node:worker_threads', async (original) => {
  const threads = await original();
  const preamble = `
    const fs = require('node:fs');
    const { workerData } = require('node:worker_threads');
    const { fsyncSync } = fs;
    const log = require('node:path').join(workerData.folder, 'pg_wal');
    const inodeOf = (name) => fs.statSync(log + '/' + name).ino;
    fs.fsyncSync = (descriptor) => {
      fsyncSync(descriptor);
      if (fs.readdirSync(log).map(inodeOf).includes(fs.fstatSync(descriptor).ino)) Atomics.add(workerData.syncs, 0, 1);
    };
    require('node:module').syncBuiltinESMExports();
    import(workerData.entry);`;
  class Worker extends threads.Worker {
    constructor(entry, options) {
      super(preamble, {
        ...options,
        eval: true,
        workerData: { ...options.workerData, syncs, entry: String(entry) },
      });
    }
  }
  return { ...threads, Worker };
});

const t = useServer();

test('a commit syncs the write-ahead log before it is answered, and a read does not', async () => {
  const { database } = t.server;
  await t.advance(0);
  const before = Atomics.load(syncs, 0);
  await database.query(sql`select count(*) from tenants`);
  expect(Atomics.load(syncs, 0)).toBe(before);
  await database.query(sql`update tenants set name = 'renamed' where id = ${t.tenantId}`);
  expect(Atomics.load(syncs, 0)).toBeGreaterThan(before);
});

test('under steady writes the log stays bounded, and dead rows are reused', async () => {
  const { database } = t.server;
  const segments = () =>
    readdirSync(join(t.environment.KINDGI_DATA_DIR, 'db', 'pg_wal')).filter((name) =>
      /^[0-9A-F]{24}$/.test(name),
    );
  const measure = () =>
    database.one(
      sql`select (pg_current_wal_insert_lsn() - '0/0')::bigint as logged, pg_relation_size('churn') as size`,
    );
  await database.script('create table churn (filler text); alter table churn alter filler set storage plain');
  const start = await measure();
  for (let round = 0; round < 8; round++) {
    await database.script(
      `delete from churn; insert into churn select repeat('x', 4000) from generate_series(1, 4000)`,
    );
    // A request keeps the server from being idle, as a scrub would drop the log too.
    await remember(t.kindgi, 'ada', 'busy');
    await t.advance(MINUTE);
    expect(segments().length).toBeLessThanOrEqual(4);
  }
  const end = await measure();
  expect(end.logged - start.logged).toBeGreaterThan(7 * 16 * 2 ** 20);
  expect(end.size).toBeLessThan(3 * 16 * 2 ** 20);
});
