// What an erasure clears in its next transaction.
import type { Reach } from '../data-map/reach.ts';
import type { Anchor } from '../data-map/store.ts';
import { given, setQuery } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { servesOthers } from '../http/traffic.ts';
import { splitName } from '../ties/names.ts';
import { type Batch, MANY_IDS } from './pass.ts';
import { countSubRuns } from './read-trees.ts';
import type { Step } from './record.ts';
import { type GivenTarget, heldFactIds, TARGET_COLUMNS, targetOf, tiedTo } from './seed.ts';

// Fewer batches are quicker, since each one passes over the dead rows of those before it.
const SEEDS_PER_TRANSACTION = 10_000;
const SEEDS_WHILE_SERVING_OTHERS = 1000;

/** The erasures of a transaction share its seeds, but each gets enough for a small person to go in one batch. */
const batchSize = ({ services }: Step, erasures: number): number =>
  Math.max(
    MANY_IDS + 1,
    Math.floor((servesOthers(services) ? SEEDS_WHILE_SERVING_OTHERS : SEEDS_PER_TRANSACTION) / erasures),
  );

const topSeeds = setQuery<GivenTarget & { held: string[]; size: number }, { anchor: Anchor; ids: string }>(
  (tenantId, targets) => sql`
    with ${given(targets, `${TARGET_COLUMNS}, held uuid[], size int`)}
    select place, groups.* from given, lateral (
      select anchor, string_agg(anchor_id::text, ',') as ids from (
        ${tiedTo(tenantId, sql`given.name`, sql`given.until`)} and anchor_id <> all(held)
        order by anchor desc, anchor_id desc limit size) batch
      group by anchor) groups`,
);

/**
 * The next batch to clear. Runs come first and conversations last, since a run's tree is read against its
 * conversation's participant. A batch stays tied until it is proved clear, so a crash loses nothing.
 */
async function nextSeeds(step: Step, held: string[], size: number): Promise<Reach> {
  const { tenantId, name, until } = step;
  const target = targetOf(step);
  // A fact's row may be gone, by an earlier transaction, while some of its revisions are left.
  const ids: Reach['ids'] = {
    run: [],
    fact: target.fact && held.length === 0 ? [target.fact] : [],
    conversation: [],
  };
  // Ascending, since every index scan sorts its array of ids, which is quick only if it is sorted already.
  for (const group of await topSeeds(step, [{ held, size, ...target }]))
    ids[group.anchor] = group.ids.split(',').reverse();
  const { kind, id } = splitName(name);
  return {
    tenantId,
    ids,
    participants: kind === 'participant' ? { ids: [id], until } : undefined,
    last: ids.run.length + ids.fact.length + ids.conversation.length < size,
  };
}

/** Runs bring their trees along, so the batch is halved until those fit too. */
async function fitTrees(step: Step, reach: Reach, size: number): Promise<Reach> {
  let { run } = reach.ids;
  while (run.length > MANY_IDS && run.length + (await countSubRuns(step, run, size)) > size)
    run = run.slice(run.length >> 1);
  return run === reach.ids.run ? reach : { ...reach, ids: { run, fact: [], conversation: [] }, last: false };
}

/** What to clear next, for one of so many erasures in its transaction. It changes nothing. */
export async function nextBatch(step: Step, erasures: number): Promise<Batch> {
  // Only a replay can meet a hold: any other erasure was refused at its start, and no hold is set after that.
  const held = step.erasure.replayedAt ? await heldFactIds(step) : [];
  const size = batchSize(step, erasures);
  return { step, held, reach: await fitTrees(step, await nextSeeds(step, held, size), size) };
}
