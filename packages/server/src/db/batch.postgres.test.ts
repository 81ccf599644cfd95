import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { readSettings } from '../settings/index.ts';
import { openDatabase } from './open.ts';
import { raw, sql } from './sql.ts';

const t = useServer();
const connect = (preparedStatements) =>
  openDatabase({ ...readSettings(t.environment), databasePoolSize: 1, preparedStatements });

// The divisor is a constant to the planner, or comes from a row: so a statement fails as it is bound, or as it runs.
const divide = ({ column, divisor, late }) =>
  sql`select 12 / (${divisor}::int + ${raw(late ? 'n' : '0')}) as ${raw(column)} from generate_series(0, 0) n`;

test.each([true, false])(
  'each statement gets its own rows, whichever batches failed before it (prepared: %s)',
  async (prepared) => {
    const statement = fc.record({
      column: fc.constantFrom('a', 'b', 'c'),
      divisor: fc.constantFrom(0, 1, 2, 3, 4, 6),
      late: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(statement, { maxLength: 5 }), { maxLength: 8 }), async (batches) => {
        const database = await connect(prepared);
        for (const batch of batches) {
          const rows = database.transaction((tx) => Promise.all(batch.map((one) => tx.one(divide(one)))));
          if (batch.some(({ divisor }) => divisor === 0))
            await expect(rows).rejects.toMatchObject({ code: '22012' });
          else expect(await rows).toEqual(batch.map(({ column, divisor }) => ({ [column]: 12 / divisor })));
        }
        await database.close();
      }),
      { seed: 8, numRuns: 25 },
    );
  },
);

test.each(['commit', 'rollback'])(
  'a %s just behind a failing statement leaves its connection fit for use',
  async (ending) => {
    const database = await connect(true);
    const backend = sql`select pg_backend_pid()`;
    const before = await database.one(backend);
    const work = database.transaction(async (tx) => {
      tx.send(divide({ column: 'a', divisor: 0 }));
      if (ending === 'rollback') throw new Error('refused');
    });
    await expect(work).rejects.toMatchObject({ code: '22012' });
    expect(await database.one(backend)).toEqual(before);
    await database.close();
  },
);

test('a value that cannot be read fails its query, and not the process', async () => {
  const database = await connect(true);
  await expect(database.one(sql`select 'infinity'::timestamptz as time`)).rejects.toThrow('toISOString');
  expect(await database.one(sql`select 1 as one`)).toEqual({ one: 1 });
  await database.close();
});
