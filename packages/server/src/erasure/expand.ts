// Expand: from the runs that the selector names to the trees and replays around them.
import { reachByPage, unsettledTrees } from './read-trees.ts';
import type { Step } from './record.ts';
import { sendToReview } from './review.ts';
import { idsOf } from './run-tree.ts';

export async function expand(step: Step): Promise<void> {
  const mustSettle = (await unsettledTrees(step)).length > 0;
  step.erasure.phase = mustSettle ? 'settle' : 'erase';
  if (!mustSettle) return;
  // Settling can take days, and a summary of their words must not be read meanwhile.
  for await (const { seeds, trees } of reachByPage(step, ({ reached }) => idsOf(reached)))
    await sendToReview(step, seeds.concat(trees.flat()));
}
