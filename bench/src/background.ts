import { eraseWithSdk } from './erase.ts';
import { load } from './load.ts';
import { type Bench, perCall } from './measure.ts';
import { makePeople, makePerson, NOTHING, SMALL, scaled } from './people.ts';
import { settle } from './stand.ts';

const loaded = new WeakMap<Bench, number>();

/** Adds other people, of three sizes, until they have this many rows. */
export async function fillBackground(bench: Bench, rows: number): Promise<void> {
  const before = loaded.get(bench) ?? 0;
  let total = before;
  while (total < rows * bench.scale) {
    total += await load(bench, [
      ...makePeople(40, SMALL),
      ...makePeople(4, scaled(SMALL, 8)),
      ...makePeople(1, scaled({ ...SMALL, messages: 40 }, 5)),
    ]);
  }
  loaded.set(bench, total);
  if (total === before) return;
  // A ledger in use too, or its queries would be planned for an empty table.
  await perCall(200 * bench.scale, 16, () => eraseWithSdk(bench, makePerson(NOTHING)));
  await settle(bench.db);
}
