// Erase: clear one batch of what the selector reaches, parents first.
import { audit } from '../audit/record.ts';
import { after, MINUTE } from '../clock.ts';
import { clearedStores, NOTHING_CLEARED } from '../data-map/index.ts';
import type { Reach } from '../data-map/reach.ts';
import { sql } from '../db/sql.ts';
import { clearStores, countHeld } from './clear.ts';
import { reachTrees } from './expand.ts';
import { type Step, waitFor } from './record.ts';
import { sendToReview } from './review.ts';
import { hostsIn } from './run-tree.ts';
import { heldFactIds, nextSeeds } from './seed.ts';
import { cancelRuns, unfinishedIn } from './settle.ts';
import { RowsRemain, tablesNotClear, verifyUntied } from './verify.ts';

// In the order that writers lock them, so that the two seldom deadlock.
const anchors = ['fact', 'run', 'conversation'].flatMap((kind) =>
  clearedStores.filter(({ anchor }) => anchor === kind),
);
const dependants = clearedStores.filter(({ anchor }) => !anchor);

/**
 * Takes the batch's anchors, and adds the rest of their runs' trees to it. A taken run gets no new child or
 * replay, so reading the trees again until nothing is new finds them all.
 */
async function takeAnchors(step: Step, reach: Reach): Promise<void> {
  const seedRuns = reach.ids.run;
  for (let taking = reach; ; ) {
    // Sent together, and run in this order.
    const [, trees] = await Promise.all([
      clearStores(step, anchors, taking),
      reachTrees(step, sql`${seedRuns}::uuid[]`),
    ]);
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
async function clearDependants(step: Step, reach: Reach): Promise<boolean> {
  for (let passes = 1; ; passes++) {
    const [stoppedShort, remaining] = await Promise.all([
      clearStores(step, dependants, reach),
      tablesNotClear(step, clearedStores, reach),
    ]);
    if (stoppedShort.length > 0) return false;
    if (remaining.length === 0) return true;
    // One miss can be a row that changed under the pass. More is a store that does not clear.
    if (passes === 3) throw new RowsRemain(remaining);
  }
}

/** Other people's ties to a run stay: their own erasure finds the rest of its tree by them. */
function untie({ db, tenantId, name }: Step, { ids }: Reach): void {
  db.send(
    sql`delete from ties where tenant_id = ${tenantId} and name = ${name} and anchor = 'run' and anchor_id = any(${ids.run}::uuid[])`,
  );
  db.send(
    sql`delete from ties where tenant_id = ${tenantId} and anchor_id = any(${ids.fact.concat(ids.conversation)}::uuid[])`,
  );
}

function complete(step: Step): void {
  const { db, tenantId, name, erasure } = step;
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
  // Another erasure of the same name, waiting or failed, would go on holding the name and refusing their turns.
  db.send(sql`
    update erasures set due_at = ${now}, status = 'running' where tenant_id = ${tenantId} and id in (
      select id from erasures where tenant_id = ${tenantId} and selector_name = ${name} and id <> ${erasure.id} for update skip locked)`);
}

export async function erase(step: Step): Promise<void> {
  // Only a replay can meet a hold: any other erasure was refused at its start, and no hold is set after that.
  const held = step.erasure.replayedAt ? await heldFactIds(step) : [];
  const reach = await nextSeeds(step, held);
  await takeAnchors(step, reach);
  await sendToReview(step, reach.ids.fact.concat(reach.ids.run, held));
  if (!(await clearDependants(step, reach))) return;
  untie(step, reach);
  await Promise.all([countHeld(step, dependants, reach), verifyUntied(step, reach, held)]);
  if (!reach.last) return;
  if (held.length > 0) waitFor(step, 'legal-hold', after(step.now, MINUTE).toISOString());
  else complete(step);
}
