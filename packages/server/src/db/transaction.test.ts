import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { refusal } from './refusal.ts';
import { given, setQuery, setWrite } from './sets.ts';
import { sql } from './sql.ts';

const t = useServer();
beforeAll(() => t.server.database.script('create sequence turn'));

// Each gives an item back with when it was served, and by which tenant's statement of which kind.
const statements = ['a', 'b', 'c'].map((kind) =>
  setQuery(
    (tenantId, items) => sql`
      with ${given(items, 'label text')}, served as (select nextval('turn') as turn)
      select place, label, turn, ${kind}::text as kind, ${tenantId}::text as tenant from given, served`,
  ),
);

test("branches get their own rows, in their own order, whatever is merged with another's", async () => {
  const branch = fc.record({
    tenantId: fc.constantFrom('x', 'y'),
    kinds: fc.array(fc.nat(2), { maxLength: 6 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(branch, { maxLength: 5 }), (branches) =>
      t.server.database.transaction((tx) =>
        Promise.all(
          branches.map(async ({ tenantId, kinds }, who) => {
            const scope = { db: tx.branch(), tenantId };
            const asked = kinds.map((kind, step) => statements[kind](scope, [{ label: `${who}.${step}` }]));
            const rows = (await Promise.all(asked)).flat();
            expect(rows).toMatchObject(
              kinds.map((kind, step) => ({ label: `${who}.${step}`, kind: 'abc'[kind], tenant: tenantId })),
            );
            expect(rows.filter(({ turn }, step) => step > 0 && turn <= rows[step - 1].turn)).toEqual([]);
          }),
        ).then(() => true),
      ),
    ),
    { seed: 8, numRuns: 60 },
  );
});

test('branches that ask at once share a statement, and a long list is cut into several', async () => {
  const ask = (tx, count) =>
    statements[0](
      { db: tx.branch(), tenantId: 'x' },
      Array.from({ length: count }, (_, label) => ({ label })),
    );
  const turnsOf = (rows) => new Set(rows.flat().map(({ turn }) => turn)).size;
  const { database } = t.server;
  expect(turnsOf(await database.transaction((tx) => Promise.all([ask(tx, 1), ask(tx, 2), ask(tx, 3)])))).toBe(
    1,
  );
  const long = await database.transaction((tx) => ask(tx, 600));
  expect([turnsOf(long), long.map(({ label }) => Number(label))]).toEqual([3, [...Array(600).keys()]]);
});

test('a queued statement that cannot be made takes the transaction with it', async () => {
  const { database } = t.server;
  const broken = setWrite(() => {
    throw new Error('no SQL');
  });
  const work = database.transaction(async (db) => {
    await db.query(sql`update tenants set name = 'half done'`);
    broken({ db, tenantId: 'x' }, [{}]);
  });
  await expect(work).rejects.toThrow('no SQL');
  expect(await database.query(sql`select from tenants where name = 'half done'`)).toEqual([]);
});

test('a queued statement that the database refuses is never reported as committed', async () => {
  const refused = setWrite((_, items) => sql`with ${given(items, 'n int')} select 1 / n from given`);
  for (let tries = 0; tries < 20; tries++) {
    const work = t.server.database.transaction(async (db) => refused({ db, tenantId: 'x' }, [{ n: 0 }]));
    await expect(work).rejects.toMatchObject({ code: '22012' });
  }
});

test('a check that is made in SQL stops the commit that was sent with it, and gives its own error', async () => {
  const { database } = t.server;
  const refuse = refusal('for-this-test', (subject) => new RangeError(`no ${subject}`));
  const work = database.transaction(async (db) => {
    db.send(sql`update tenants set name = 'unchecked'`);
    db.send(sql`select ${refuse('entry')}`);
  });
  await expect(work).rejects.toEqual(new RangeError('no entry'));
  expect(await database.query(sql`select from tenants where name = 'unchecked'`)).toEqual([]);
});
