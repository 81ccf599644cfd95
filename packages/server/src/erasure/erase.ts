// Erase: clear one batch of what the selector reaches, parents first.
import { audit } from '../audit/record.ts';
import { after, MINUTE } from '../clock.ts';
import { NOTHING_CLEARED } from '../data-map/index.ts';
import type { Reach } from '../data-map/reach.ts';
import { allIds, given, setWrite, spansOf } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import type { Name } from '../ties/names.ts';
import { clearAnchors, clearDependants } from './clear.ts';
import { reachTrees } from './expand.ts';
import { countHeld } from './held.ts';
import { type Step, waitFor } from './record.ts';
import { sendToReview } from './review.ts';
import { hostsIn } from './run-tree.ts';
import { heldFactIds, nextSeeds } from './seed.ts';
import { cancelRuns, unfinishedIn } from './settle.ts';
import { canJoinOthers } from './together.ts';
import { RowsRemain, tablesNotClear, verifyUntied } from './verify.ts';

/**
 * Takes the batch's anchors, and adds the rest of their runs' trees to it. A taken run gets no new child or
 * replay, so reading the trees again until nothing is new finds them all.
 */
async function takeAnchors(step: Step, reach: Reach): Promise<void> {
  const seedRuns = reach.ids.run;
  for (let taking = reach; ; ) {
    // Sent together, and run in this order.
    const [, trees] = await Promise.all([clearAnchors(step, taking), reachTrees(step, seedRuns)]);
    if (trees.length === 0) return;
    const taken = new Set(reach.ids.run);
    const added = trees.flatMap(({ reached }) => reached.map(({ id }) => id)).filter((id) => !taken.has(id));
    if (added.length === 0) {
      reach.hostRuns = hostsIn(trees);
      const latecomers = unfinishedIn(trees);
      if (latecomers.length > 0) step.erasure.settleRoundsCapped = true;
      return cancelRuns(step, latecomers);
    }
    taking = { ...reach, ids: { run: added, fact: [], conversation: [] } };
    reach.ids.run = reach.ids.run.concat(added);
  }
}

/** True once a search finds the batch gone from every store. False if it is too big for one pass. */
async function clearAndVerify(step: Step, reach: Reach): Promise<boolean> {
  for (let passes = 1; ; passes++) {
    // What a shared pass leaves may be anyone's, so each erasure then goes on alone.
    const together = passes === 1 && canJoinOthers(reach);
    const [stoppedShort, remaining] = await Promise.all([
      clearDependants(step, reach, together),
      tablesNotClear(step, reach, together),
    ]);
    if (remaining.length === 0) return true;
    if (stoppedShort) return false;
    // One miss can be a row that changed under the pass. More is a store that does not clear.
    if (passes === 3) throw new RowsRemain(remaining.map(({ table }) => table));
  }
}

/** Other people's ties to a run stay: their own erasure finds the rest of its tree by them. */
const untie = setWrite<{ name: Name; ids: Reach['ids'] }>((tenantId, batches) => {
  const lists = (anchor: keyof Reach['ids']): string[][] => batches.map(({ ids }) => ids[anchor]);
  const runs = spansOf(lists('run')).map((span, index) => ({ ...span, name: batches[index]?.name }));
  return sql`
    with ${given(runs, 'name text, first int, last int')},
    of_runs as (
      delete from ties where ctid = any(array(
        select tie.ctid from given, lateral (
          select ctid from ties where tenant_id = ${tenantId} and name = given.name and anchor = 'run'
            and anchor_id = any((${allIds(lists('run'))})[first:last]) offset 0) tie)))
    delete from ties where tenant_id = ${tenantId} and anchor_id = any(${allIds(lists('conversation'))} || ${allIds(lists('fact'))})`;
});

/** Another erasure of the same name, waiting or failed, would go on holding the name and refusing their turns. */
const wakeTwins = setWrite<{ id: string; name: Name; now: Date }>(
  (tenantId, erasures) => sql`
    with ${given(erasures, 'id uuid, name text, now timestamptz')}
    update erasures set due_at = (select max(now) from given), status = 'running' where tenant_id = ${tenantId} and id = any(array(
      select twin.id from given, lateral (
        select id from erasures where tenant_id = ${tenantId} and selector_name = given.name and id <> given.id
        for update skip locked) twin))`,
);

function complete(step: Step): void {
  const { name, erasure } = step;
  const now = step.services.clock.now();
  erasure.counts = { ...NOTHING_CLEARED, kernel_runs_cancelled: 0, ...erasure.counts };
  Object.assign(erasure, { status: 'completed', phase: 'done', name: undefined, dueAt: undefined });
  erasure.completedAt ??= now.toISOString();
  audit(
    { ...step, now },
    {
      kind: 'erasure-completed',
      outcome: 'succeeded',
      detail: {
        erasureId: erasure.id,
        selectorKind: erasure.selectorKind,
        counts: erasure.counts,
        replayed: erasure.replayedAt && true,
      },
    },
  );
  wakeTwins(step, [{ id: erasure.id, name, now }]);
}

export async function erase(step: Step): Promise<void> {
  // Only a replay can meet a hold: any other erasure was refused at its start, and no hold is set after that.
  const held = step.erasure.replayedAt ? await heldFactIds(step) : [];
  const reach = await nextSeeds(step, held);
  await takeAnchors(step, reach);
  await sendToReview(step, reach.ids.fact.concat(reach.ids.run, held));
  if (!(await clearAndVerify(step, reach))) return;
  untie(step, [{ name: step.name, ids: reach.ids }]);
  await Promise.all([countHeld(step, reach), verifyUntied(step, reach, held)]);
  if (!reach.last) return;
  if (held.length > 0) waitFor(step, 'legal-hold', after(step.now, MINUTE).toISOString());
  else complete(step);
}
