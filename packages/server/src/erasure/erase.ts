// Erase: clear one batch of what each selector reaches, parents first.
import { audit } from '../audit/record.ts';
import { after, MINUTE } from '../clock.ts';
import { clearedStores, NOTHING_CLEARED } from '../data-map/index.ts';
import { given, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import type { Name } from '../ties/names.ts';
import { clear } from './clear.ts';
import { reachTrees } from './expand.ts';
import { countHeld } from './held.ts';
import { type Batch, type Pass, passAlone, passesOver, rowsToClear } from './pass.ts';
import { type Step, waitFor } from './record.ts';
import { sendToReview } from './review.ts';
import { hostsIn } from './run-tree.ts';
import { heldFactIds, nextSeeds } from './seed.ts';
import { cancelRuns, unfinishedIn } from './settle.ts';
import { finding, RowsRemain, verifyUntied } from './verify.ts';

// In the order that writers lock them, so that the two seldom deadlock.
const anchors = ['fact', 'run', 'conversation'].flatMap((kind) =>
  clearedStores.filter(({ anchor }) => anchor === kind),
);

async function nextBatch(step: Step): Promise<Batch> {
  // Only a replay can meet a hold: any other erasure was refused at its start, and no hold is set after that.
  const held = step.erasure.replayedAt ? await heldFactIds(step) : [];
  return { step, held, reach: await nextSeeds(step, held) };
}

const takeAnchors = (pass: Pass): Promise<unknown> =>
  Promise.all(rowsToClear(pass, anchors).map((search) => clear(pass, search)));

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

/** Clears until a search has found every store clear. Gives the passes that got so far in this step. */
async function clearAll(pass: Pass): Promise<Pass[]> {
  const isShared = pass.batches.length > 1;
  // Most stores have nothing of most people, and a search costs less to start than a delete does.
  let unproved = [rowsToClear(pass, clearedStores)];
  let found = unproved.flat().filter(({ tie }) => tie.usual);
  for (let rounds = 1; ; rounds++) {
    const clearing = Promise.all(found.map((search) => clear(pass, search)));
    const searching = Promise.all(unproved.map((searches) => finding(pass, searches)));
    const [stoppedShort, left] = await Promise.all([clearing, searching]);
    found = left.flat();
    if (found.length === 0) return [pass];
    // What is left now may be anyone's, so each goes on alone.
    if (isShared && rounds > 1) return (await Promise.all(pass.batches.map(passAlone).map(clearAll))).flat();
    if (!isShared && stoppedShort.includes(true)) return [];
    const stores = [...new Set(found.map(({ store }) => store))];
    // A row can change under a statement, and be missed once. More is a store that does not clear.
    if (rounds === 4) throw new RowsRemain(stores.map(({ table }) => table));
    // A statement each, since one for every mix of stores would have to be planned and kept.
    unproved = stores.map((store) => rowsToClear(pass, [store]));
  }
}

/** Other people's ties to a run stay: their own erasure finds the rest of its tree by them. */
function untie({ context: { db, tenantId }, batches, reach: { ids } }: Pass): void {
  db.send(sql`
    with of_runs as (
      delete from ties where tenant_id = ${tenantId} and name = any(${batches.map(({ step }) => step.name)}::text[])
        and anchor = 'run' and anchor_id = any(${ids.run}::uuid[]))
    delete from ties where tenant_id = ${tenantId} and anchor_id = any(${ids.conversation}::uuid[] || ${ids.fact}::uuid[])`);
}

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

async function finish(pass: Pass): Promise<void> {
  untie(pass);
  await Promise.all([countHeld(pass), ...pass.batches.map(verifyUntied)]);
  for (const { step, reach, held } of pass.batches) {
    if (reach.last && held.length > 0) waitFor(step, 'legal-hold', after(step.now, MINUTE).toISOString());
    else if (reach.last) complete(step);
  }
}

export async function erase(steps: Step[]): Promise<void> {
  const batches = await Promise.all(steps.map(nextBatch));
  // Sent together, and run in this order.
  await Promise.all([...passesOver(batches).map(takeAnchors), ...batches.map(takeTrees)]);
  await Promise.all(
    batches.map(({ step, reach: { ids }, held }) => sendToReview(step, ids.fact.concat(ids.run, held))),
  );
  const cleared = await Promise.all(passesOver(batches).map(clearAll));
  await Promise.all(cleared.flat().map(finish));
}
