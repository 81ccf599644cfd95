import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearedStores, NOTHING_CLEARED } from '../../server/src/data-map/index.ts';
import { duration } from '../src/words/format.ts';
import { STORE_NAMES } from '../src/words/stores.ts';

test('every store that an erasure counts or exports has a name in plain words', () => {
  const stores = new Set([...Object.keys(NOTHING_CLEARED), ...clearedStores.map(({ table }) => table)]);
  expect(Object.keys(STORE_NAMES).sort()).toEqual([...stores].sort());
});

test('a grace is never rounded when it is put into words', () => {
  const units = { second: 1, minute: 60, hour: 3600, day: 86_400, year: 365 * 86_400 };
  const graces = fc
    .tuple(fc.nat(1000), fc.constantFrom(...Object.values(units)))
    .map(([times, unit]) => times * unit);
  fc.assert(
    fc.property(graces, (seconds) => {
      const [amount, unit] = duration(seconds).replaceAll(',', '').split(' ');
      expect(amount * units[unit.replace(/s$/, '')]).toBe(seconds);
    }),
    { seed: 7 },
  );
});
