import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';
import { dataMap } from './index.ts';
import { personalColumns } from './store.ts';

const t = useServer();

const liveColumns = () =>
  t.server.database.query(sql`
    select relname || '.' || attname as name, attstattarget as statistics, attnotnull as required
    from pg_attribute join pg_class c on c.oid = attrelid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped`);

const personal = (stores) =>
  stores.flatMap((store) => personalColumns(store).map((column) => `${store.table}.${column}`));

test('every column of the database is classified, once', async () => {
  const kept = dataMap.flatMap(({ table, kept }) => kept.map((column) => `${table}.${column}`));
  expect([...personal(dataMap), ...kept].sort()).toEqual(
    (await liveColumns()).map(({ name }) => name).sort(),
  );
});

test('no sample of words or identity goes into the planner statistics', async () => {
  const sampled = (await liveColumns()).filter(({ statistics }) => statistics !== 0).map(({ name }) => name);
  expect(personal(dataMap).filter((name) => sampled.includes(name))).toEqual([]);
});

test('an erasure has a way to every column of words or identity, and can clear it', async () => {
  const unreachable = dataMap.filter(({ erasure, ties }) => erasure !== 'last' && !(erasure && ties?.length));
  expect(personal(unreachable)).toEqual([]);
  const required = (await liveColumns()).filter((column) => column.required).map(({ name }) => name);
  expect(
    personal(dataMap.filter(({ erasure }) => erasure === 'blank')).filter((name) => required.includes(name)),
  ).toEqual([]);
});

test('every tie is served by an index that leads with the tenant', async () => {
  const indexes = await t.server.database.query(
    sql`select tablename as table, indexdef from pg_indexes where schemaname = 'public'`,
  );
  const unserved = dataMap.flatMap(({ table, ties = [] }) =>
    ties
      .filter(({ column }) => {
        const serves = new RegExp(
          `\\(tenant_id, ${column}(, [^)]*)?\\)( WHERE \\(${column} IS NOT NULL\\))?$`,
        );
        return !indexes.some((index) => index.table === table && serves.test(index.indexdef));
      })
      .map(({ column }) => `${table}.${column}`),
  );
  expect(unserved).toEqual([]);
});
