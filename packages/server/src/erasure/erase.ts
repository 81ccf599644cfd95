// Erase: clear one batch of what each selector reaches, parents first.
import { clearedStores } from '../data-map/index.ts';
import { servesOthers } from '../http/traffic.ts';
import { clearAll } from './clear.ts';
import { clearRows } from './clear-rows.ts';
import { reachTrees } from './expand.ts';
import { finish } from './finish.ts';
import { type Batch, MANY_IDS, type Pass, passAlone, passesOver, rowsToClear } from './pass.ts';
import type { Step } from './record.ts';
import { isSourceOfFacts, sendToReview } from './review.ts';
import { hostsIn } from './run-tree.ts';
import { heldFactIds, nextSeeds } from './seed.ts';
import { cancelRuns, unfinishedIn } from './settle.ts';

// Fewer batches are quicker, since each one passes over the dead rows of those before it.
const SEEDS_PER_TRANSACTION = 10_000;
const SEEDS_WHILE_SERVING_OTHERS = 1000;

/** The erasures of a transaction share its seeds, but each gets enough for a small person to go in one batch. */
const batchSize = ({ services }: Step, erasures: number): number =>
  Math.max(
    MANY_IDS + 1,
    Math.floor((servesOthers(services) ? SEEDS_WHILE_SERVING_OTHERS : SEEDS_PER_TRANSACTION) / erasures),
  );

// In the order that writers lock them, so that the two seldom deadlock.
const anchors = ['fact', 'run', 'conversation'].flatMap((kind) =>
  clearedStores.filter(({ anchor }) => anchor === kind),
);

/** What to clear next, for one of so many erasures in its transaction. It changes nothing. */
export async function nextBatch(step: Step, erasures: number): Promise<Batch> {
  // Only a replay can meet a hold: any other erasure was refused at its start, and no hold is set after that.
  const held = step.erasure.replayedAt ? await heldFactIds(step) : [];
  return { step, held, reach: await nextSeeds(step, held, batchSize(step, erasures)) };
}

const takeAnchors = (pass: Pass): Promise<unknown> =>
  Promise.all(rowsToClear(pass, anchors).map((search) => clearRows(pass, search)));

/**
 * Adds the rest of its runs' trees to a batch whose anchors are taken. A taken run gets no new child or replay, so
 * reading the trees again until nothing is new finds them all.
 */
async function takeTrees(batch: Batch): Promise<void> {
  const { step, reach } = batch;
  const seedRuns = reach.ids.run;
  for (;;) {
    const trees = await reachTrees(step, seedRuns);
    if (trees.length === 0) return;
    const taken = new Set(reach.ids.run);
    const added = trees.flatMap(({ reached }) => reached.map(({ id }) => id)).filter((id) => !taken.has(id));
    if (added.length === 0) {
      reach.hostRuns = hostsIn(trees);
      const latecomers = unfinishedIn(trees);
      if (latecomers.length > 0) step.erasure.settleRoundsCapped = true;
      return cancelRuns(step, latecomers);
    }
    await takeAnchors(
      passAlone({ ...batch, reach: { ...reach, ids: { run: added, fact: [], conversation: [] } } }),
    );
    reach.ids.run = reach.ids.run.concat(added);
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
