// Clear: what hangs on a batch's anchors, in rounds of clearing and searching.
import { clearedStores } from '../data-map/index.ts';
import { clearRows } from './clear-rows.ts';
import { type Pass, passAlone, rowsToClear } from './pass.ts';
import { finding, RowsRemain } from './verify.ts';

/** A row can change under a statement, and be missed once. One that outlasts these is in a store that does not clear. */
const MOST_ROUNDS = 4;

/** Clears until a search has found every store clear. Gives the passes that got so far in this step. */
export async function clearAll(pass: Pass): Promise<Pass[]> {
  const isShared = pass.batches.length > 1;
  // Most stores have nothing of most people, and a search costs less to start than a delete does.
  let unproved = [rowsToClear(pass, clearedStores)];
  let found = unproved.flat().filter(({ tie }) => tie.usual);
  for (let rounds = 1; ; rounds++) {
    const clearing = Promise.all(found.map((search) => clearRows(pass, search)));
    const searching = Promise.all(unproved.map((searches) => finding(pass, searches)));
    const [stoppedShort, left] = await Promise.all([clearing, searching]);
    found = left.flat();
    if (found.length === 0) return [pass];
    // What is left now may be anyone's, so each goes on alone.
    if (isShared && rounds > 1) return (await Promise.all(pass.batches.map(passAlone).map(clearAll))).flat();
    if (!isShared && stoppedShort.includes(true)) return [];
    const stores = [...new Set(found.map(({ store }) => store))];
    if (rounds === MOST_ROUNDS) throw new RowsRemain(stores.map(({ table }) => table));
    // A statement each, since one for every mix of stores would have to be planned and kept.
    unproved = stores.map((store) => rowsToClear(pass, [store]));
  }
}
