// Clear: what hangs on a batch's anchors, in rounds of clearing and searching.
import { clearedStores } from '../data-map/index.ts';
import type { Search } from '../data-map/reach.ts';
import { clearRows } from './clear-rows.ts';
import { type Pass, passAlone, rowsToClear } from './pass.ts';
import { finding, RowsRemain } from './verify.ts';

/** A row can change under a statement, and be missed once. One that outlasts these is in a store that does not clear. */
const MOST_ROUNDS = 4;

/** An anchor, or what nearly every anchor has. Writers lock the anchor, so no more of these come once it is taken. */
const isUsual = ({ store, tie }: Search): boolean => Boolean(store.anchor || tie.usual);

/** Clears until a search has found every store clear. Gives the passes that got so far in this step. */
export async function clearAll(pass: Pass): Promise<Pass[]> {
  const isShared = pass.batches.length > 1;
  const everywhere = rowsToClear(pass, clearedStores);
  // Most stores have nothing of most people, and a search costs less to start than a delete does.
  let found = everywhere.filter(({ tie }) => tie.usual);
  for (let rounds = 1; ; rounds++) {
    // A store that was clear is searched again, since a row may have been copied there before its own turn came.
    const searches =
      rounds === 1 || found.some(isUsual) ? everywhere : everywhere.filter((search) => !isUsual(search));
    const clearing = Promise.all(found.map((search) => clearRows(pass, search)));
    const [stoppedShort, left] = await Promise.all([clearing, finding(pass, searches)]);
    if (left.length === 0) return [pass];
    // What is left now may be anyone's, so each goes on alone.
    if (isShared && rounds > 1) return (await Promise.all(pass.batches.map(passAlone).map(clearAll))).flat();
    if (!isShared && stoppedShort.includes(true)) return [];
    if (rounds === MOST_ROUNDS) throw new RowsRemain([...new Set(left.map(({ store }) => store.table))]);
    found = left;
  }
}
