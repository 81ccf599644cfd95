// Erase: clear one batch of what each selector reaches, parents first.
import { clearedStores } from '../data-map/index.ts';
import { clearAll } from './clear.ts';
import { clearRows } from './clear-rows.ts';
import { countHeld } from './count-held.ts';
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
 * reading the trees again until nothing is new finds them all. True if any run was added.
 */
async function takeTrees(batch: Batch): Promise<boolean> {
  const { step, reach } = batch;
  const seedRuns = reach.ids.run;
  for (;;) {
    const trees = await reachTrees(step, seedRuns, idsToTake);
    if (trees.length === 0) break;
    const taken = new Set(reach.ids.run);
    const added = trees.flatMap(({ reached }) => reached.filter((id) => !taken.has(id)));
    const latecomers = trees.flatMap(({ unfinished }) => unfinished);
    reach.hostRuns = trees.flatMap(({ hosts }) => hosts);
    if (added.length === 0) {
      if (latecomers.length > 0) step.erasure.settleRoundsCapped = true;
      await cancelRuns(step, latecomers);
      break;
    }
    reach.ids.run = reach.ids.run.concat(added);
    const [, mayHaveMore] = await Promise.all([
      takeAnchors(
        passAlone({ ...batch, reach: { ...reach, ids: { run: added, fact: [], conversation: [] } } }),
      ),
      leadsBeyond(step, reach.ids.run),
    ]);
    // Most trees are reached whole, and need no second reading.
    if (!mayHaveMore && latecomers.length === 0) break;
  }
  return reach.ids.run.length > seedRuns.length;
}

export async function erase(batches: Batch[]): Promise<void> {
  const seedPasses = passesOver(batches);
  // Sent together, and run in this order.
  const [, haveGrown, areSources] = await Promise.all([
    Promise.all(seedPasses.map(takeAnchors)),
    Promise.all(batches.map(takeTrees)),
    Promise.all(seedPasses.map(isSourceOfFacts)),
  ]);
  // The runs that their trees added have not been looked at.
  if (areSources.includes(true) || haveGrown.includes(true))
    await Promise.all(
      batches.map(({ step, reach: { ids }, held }) => sendToReview(step, ids.fact.concat(ids.run, held))),
    );
  // A batch that has grown may need a pass of its own.
  const passes = passesOver(batches);
  const [cleared] = await Promise.all([
    Promise.all(passes.map(clearAll)),
    Promise.all(passes.map(countHeld)),
  ]);
  cleared.flat().forEach(finish);
}
