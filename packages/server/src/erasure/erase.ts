// Erase: clear one batch of what each selector reaches, parents first.
import { clearedStores } from '../data-map/index.ts';
import { clearAll } from './clear.ts';
import { clearRows } from './clear-rows.ts';
import { finish } from './finish.ts';
import { type Batch, type Pass, passAlone, passesOver, rowsToClear } from './pass.ts';
import { leadsBeyond, reachTrees } from './read-trees.ts';
import { isSourceOfFacts, sendToReview } from './review.ts';
import { idsOf, type ReachedTree, unfinishedIn } from './run-tree.ts';
import { cancelRuns } from './settle.ts';

// In the order that writers lock them, so that the two seldom deadlock.
const anchors = ['fact', 'run', 'conversation'].flatMap((kind) =>
  clearedStores.filter(({ anchor }) => anchor === kind),
);

const takeAnchors = (pass: Pass): Promise<unknown> =>
  Promise.all(rowsToClear(pass, anchors).map((search) => clearRows(pass, search)));

const idsToTake = (tree: ReachedTree): Record<'reached' | 'hosts' | 'unfinished', string[]> => ({
  reached: idsOf(tree.reached),
  hosts: idsOf(tree.hosts),
  unfinished: idsOf(unfinishedIn(tree)),
});

/**
 * Adds the rest of its runs' trees to a batch whose anchors are taken. A taken run gets no new child or replay, so
 * reading the trees again until nothing is new finds them all.
 */
async function takeTrees(batch: Batch): Promise<void> {
  const { step, reach } = batch;
  const seedRuns = reach.ids.run;
  for (;;) {
    const trees = await reachTrees(step, seedRuns, idsToTake);
    if (trees.length === 0) return;
    const taken = new Set(reach.ids.run);
    const added = trees.flatMap(({ reached }) => reached.filter((id) => !taken.has(id)));
    const latecomers = trees.flatMap(({ unfinished }) => unfinished);
    reach.hostRuns = trees.flatMap(({ hosts }) => hosts);
    if (added.length === 0) {
      if (latecomers.length > 0) step.erasure.settleRoundsCapped = true;
      return cancelRuns(step, latecomers);
    }
    reach.ids.run = reach.ids.run.concat(added);
    const [, mayHaveMore] = await Promise.all([
      takeAnchors(
        passAlone({ ...batch, reach: { ...reach, ids: { run: added, fact: [], conversation: [] } } }),
      ),
      leadsBeyond(step, reach.ids.run),
    ]);
    // Most trees are reached whole, and need no second reading.
    if (!mayHaveMore && latecomers.length === 0) return;
  }
}

export async function erase(batches: Batch[]): Promise<void> {
  const passes = passesOver(batches);
  const countRuns = (): number => batches.reduce((sum, { reach }) => sum + reach.ids.run.length, 0);
  const seedRuns = countRuns();
  // Sent together, and run in this order.
  const [, , areSources] = await Promise.all([
    Promise.all(passes.map(takeAnchors)),
    Promise.all(batches.map(takeTrees)),
    Promise.all(passes.map(isSourceOfFacts)),
  ]);
  // The runs that their trees added have not been looked at.
  if (areSources.includes(true) || countRuns() > seedRuns)
    await Promise.all(
      batches.map(({ step, reach: { ids }, held }) => sendToReview(step, ids.fact.concat(ids.run, held))),
    );
  const cleared = await Promise.all(passesOver(batches).map(clearAll));
  await Promise.all(cleared.flat().map(finish));
}
