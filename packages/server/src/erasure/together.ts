// The small batches of several erasures are searched and cleared as one, and each row is counted for its own.
import type { Reach } from '../data-map/reach.ts';
import type { Anchor, Tie } from '../data-map/store.ts';
import { json, raw, type Sql, sql } from '../db/sql.ts';
import type { Settings } from '../settings/index.ts';
import type { Step } from './record.ts';

export const MANY_IDS = 200;

/** What one statement works on. */
export interface Pass {
  reach: Reach;
  now: Date;
  settings: Settings;
  /** A `with` query that `placeOf` reads. */
  owners: Sql;
  /** SQL for the place of the erasure that a row is counted for, when found by this tie. Absent with one erasure. */
  placeOf?(tie: Tie): Sql;
}

interface Item {
  step: Step;
  reach: Reach;
}

/** A batch that spares some rows, or is one of several, has conditions of its own. */
export const canJoinOthers = ({ ids, hostRuns, participants, last }: Reach): boolean =>
  last &&
  !hostRuns?.length &&
  (participants?.until ?? 'infinity') === 'infinity' &&
  ids.run.length + ids.fact.length + ids.conversation.length <= MANY_IDS;

function passOver(items: Item[]): Pass {
  const [{ step, reach }] = items as [Item];
  const common = { now: step.now, settings: step.services.settings };
  if (items.length === 1) return { ...common, reach, owners: sql`owners as (select)` };

  const places: Record<string, number> = {};
  const gather = (prefix: string, pick: (reach: Reach) => string[] | undefined): string[] =>
    items
      .flatMap((item, index) => {
        const values = pick(item.reach) ?? [];
        for (const value of values) places[prefix + value] ??= index + 1;
        return values;
      })
      .sort();
  const idsOf = (anchor: Anchor): string[] => gather('', ({ ids }) => ids[anchor]);
  const ids = { run: idsOf('run'), fact: idsOf('fact'), conversation: idsOf('conversation') };
  const participants = { ids: gather(':', ({ participants }) => participants?.ids), until: 'infinity' };
  return {
    ...common,
    reach: { tenantId: reach.tenantId, ids, participants, last: true },
    owners: sql`owners as (select ${json(places)}::jsonb)`,
    placeOf: ({ by, column }) =>
      raw(`((table owners) ->> ${by === 'participant' ? `(':' || ${column})` : `${column}::text`})::int`),
  };
}

/**
 * A function that runs the statement on an erasure's batch, and gives the rows with its `place` or with none.
 * `statement` gives nothing when there is nothing to do.
 */
export function passQuery<Row>(
  statement: (pass: Pass) => Sql | undefined,
): (step: Step, reach: Reach, together?: boolean) => Promise<Row[]> {
  const forSet = (_: string, items: Item[]): Sql => statement(passOver(items)) ?? sql`select where false`;
  return (step, reach, together = canJoinOthers(reach)) =>
    together
      ? step.db.merge(forSet, step.tenantId, [{ step, reach }])
      : step.db.query(forSet(step.tenantId, [{ step, reach }]));
}
