import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { sql } from './sql.ts';
import { uuidArray } from './uuid-array.ts';

const t = useServer();
const uuids = fc.mixedCase(fc.uuid());

test('the database reads the very ids that were encoded', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(uuids, { maxLength: 50 }), async (ids) => {
      const { read } = await t.server.database.one(sql`select to_json(${uuidArray(ids)}::uuid[]) as read`);
      expect(read).toEqual(ids.map((id) => id.toLowerCase()));
    }),
    { seed: 8, numRuns: 50 },
  );
});

test('an id with any character wrong, missing or added is refused, and never read as another', () => {
  const strays = fc.constantFrom('', 'g', ' ', 'é', '\u0131', 'ab');
  fc.assert(
    fc.property(uuids, fc.nat(35), strays, (id, at, stray) => {
      expect(() => uuidArray([id.slice(0, at) + stray + id.slice(at + 1)])).toThrow('not a UUID');
    }),
    { seed: 8, numRuns: 500 },
  );
});
