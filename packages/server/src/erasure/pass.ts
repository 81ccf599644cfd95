// The small batches of several erasures are searched and cleared as one, and each row is counted for its own.
import { type Reach, type Search, searchesOf } from '../data-map/reach.ts';
import type { Anchor, Store, Tie } from '../data-map/store.ts';
import { raw, type Sql, sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import { addCounts, type Step } from './record.ts';

export const MANY_IDS = 200;

/** What one erasure clears in one step. `held` are the facts that it must leave. */
export interface Batch {
  step: Step;
  reach: Reach;
  held: string[];
}

/** One or more batches of a tenant. `reach` is all that they reach. */
export interface Pass {
  context: WriteContext;
  batches: Batch[];
  reach: Reach;
  /** SQL for the place, from 1, of the batch that a row is counted for when found by this tie. Absent with one batch. */
  placeOf?(tie: Tie): Sql;
}

export const passAlone = (batch: Batch): Pass => ({
  context: batch.step,
  batches: [batch],
  reach: batch.reach,
});

function passTogether(batches: Batch[]): Pass {
  const [first, second] = batches as [Batch, Batch?];
  if (!second) return passAlone(first);
  const gather = (pick: (reach: Reach) => string[] | undefined): { ids: string[]; places: string } => {
    const places = new Map<string, number>();
    for (const [index, { reach }] of batches.entries())
      for (const id of pick(reach) ?? []) places.set(id, index + 1);
    const ids = [...places.keys()].sort();
    return { ids, places: `{${ids.map((id) => places.get(id))}}` };
  };
  const anchors = (anchor: Anchor) => gather(({ ids }) => ids[anchor]);
  const by = {
    run: anchors('run'),
    fact: anchors('fact'),
    conversation: anchors('conversation'),
    participant: gather(({ participants }) => participants?.ids),
  };
  return {
    context: first.step,
    batches,
    reach: {
      tenantId: first.step.tenantId,
      ids: { run: by.run.ids, fact: by.fact.ids, conversation: by.conversation.ids },
      participants: { ids: by.participant.ids, until: 'infinity' },
      last: true,
    },
    placeOf(tie) {
      const { ids, places } = by[tie.by];
      // width_bucket is a binary search.
      const index =
        tie.by === 'participant'
          ? sql`array_position(${ids}::text[], ${raw(tie.column)})`
          : sql`width_bucket(${raw(tie.column)}, ${ids}::uuid[])`;
      return sql`(${places}::int[])[${index}]`;
    },
  };
}

/** A batch that spares some rows, or is one of several, has conditions of its own. */
const canJoinOthers = ({ step, reach: { ids, hostRuns, last } }: Batch): boolean =>
  last &&
  !hostRuns?.length &&
  step.until === 'infinity' &&
  ids.run.length + ids.fact.length + ids.conversation.length <= MANY_IDS;

/** As few passes as will do for these batches. */
export function passesOver(batches: Batch[]): Pass[] {
  const groups = new Map<Batch | string, Batch[]>();
  for (const batch of batches) {
    const key = canJoinOthers(batch) ? batch.step.tenantId : batch;
    groups.get(key)?.push(batch) ?? groups.set(key, [batch]);
  }
  return [...groups.values()].map(passTogether);
}

/** The searches for these stores' reached rows that are not held. */
export const rowsToClear = ({ context, reach }: Pass, stores: Store[]): Search[] =>
  stores
    .flatMap((store) => searchesOf(store, reach))
    .map((search) => {
      const held = search.store.held?.(context.services.settings);
      return held ? { ...search, where: sql`${search.where} and not (${held})` } : search;
    });

export const countFor = ({ batches }: Pass, place: number, counts: Record<string, number>): void =>
  addCounts((batches[place - 1] as Batch).step, counts);
