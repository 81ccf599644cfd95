// Expand: from the runs that the selector names to the trees and replays around them.
import { reachTrees, unsettledTrees } from './read-trees.ts';
import type { Step } from './record.ts';
import { sendToReview } from './review.ts';
import { idsOf } from './run-tree.ts';
import { seedPages } from './seed.ts';

export async function expand(step: Step): Promise<void> {
  const mustSettle = (await unsettledTrees(step)).length > 0;
  step.erasure.phase = mustSettle ? 'settle' : 'erase';
  if (!mustSettle) return;
  // Settling can take days, and a summary of their words must not be read meanwhile.
  for await (const seeds of seedPages(step)) {
    const around = await reachTrees(step, seeds, ({ reached }) => idsOf(reached));
    await sendToReview(step, seeds.concat(around.flat()));
  }
}
