import { addAbortSignal, Readable } from 'node:stream';
import { clearedStores, NOTHING_CLEARED } from '../data-map/index.ts';
import { type Reach, reachedRows } from '../data-map/reach.ts';
import type { Store, Tie } from '../data-map/store.ts';
import { type Sql, sql } from '../db/sql.ts';
import type { Bytes } from '../http/bytes.ts';
import { ApiError } from '../http/errors.ts';
import { loggable } from '../log.ts';
import { nameOf } from '../ties/names.ts';
import { pagesOf, type Row } from './pages.ts';
import { reading, type Scope, type Survey, survey } from './survey.ts';
import { addTo, type Counts } from './tally.ts';
import { decideWithholding, othersAmong, type Withholding } from './withhold.ts';

const IDS_PER_SEARCH = 500;

type Plan = Survey & Withholding;

/** The conditions for the rows that one tie leads to, a few ids at a time. */
function* searchesBy(tie: Tie, store: Store, reach: Reach): Generator<Sql> {
  const byTie = { ...store, ties: [tie] };
  if (tie.by === 'participant') return yield* reachedRows(byTie, reach);
  const ids = reach.ids[tie.by];
  for (let start = 0; start < ids.length; start += IDS_PER_SEARCH) {
    const some = { ...reach.ids, [tie.by]: ids.slice(start, start + IDS_PER_SEARCH) };
    yield* reachedRows(byTie, { ...reach, ids: some });
  }
}

async function* linesOfStore(scope: Scope, plan: Plan, store: Store, total: Counts): AsyncGenerator<string> {
  const { ties = [], table } = store;
  const anchorsOf = ({ tiedTo }: Row): string[] =>
    ties.flatMap(({ by }, place) => (by !== 'participant' && tiedTo[place]) || []);
  const namesAnother = ({ tiedTo }: Row): boolean =>
    ties.some(
      ({ by }, place) =>
        by === 'participant' && tiedTo[place] && !plan.self.includes(nameOf(by, tiedTo[place])),
    );

  for (const [place, tie] of ties.entries()) {
    // A row that an earlier tie leads to has been given already.
    const earlier = ties.slice(0, place);
    const isNew = (row: Row): boolean =>
      !earlier.some(({ by }, before) => {
        const value = row.tiedTo[before] as string;
        const reached = by === 'participant' ? value === plan.reach.participant?.id : plan.reached.has(value);
        return reached && row.uncleared[before];
      });

    for await (const page of pagesOf(scope, store, tie, searchesBy(tie, store, plan.reach))) {
      const rows = page.filter(isNew);
      const unreached = rows.flatMap(anchorsOf).filter((id) => !plan.reached.has(id));
      const others = await othersAmong(scope, plan, unreached);
      const lines = rows.map((row) => {
        addTo(total, row.counts);
        const withheld =
          namesAnother(row) || anchorsOf(row).some((id) => plan.reached.get(id) || others.has(id));
        return withheld
          ? `${JSON.stringify({ store: table, record: row.key, withheld })}\n`
          : `{"store":"${table}","record":${row.record}}\n`;
      });
      yield lines.join('');
    }
  }
}

async function* lines(scope: Scope, plan: Plan): AsyncGenerator<string> {
  const total = { ...NOTHING_CLEARED };
  try {
    for (const store of clearedStores) yield* linesOfStore(scope, plan, store, total);
  } catch (error) {
    scope.services.logs('erasure').warn(loggable(error), 'an access export was cut off');
    throw error;
  }
  yield `${JSON.stringify({ done: true, counts: { ...total, ...plan.effects } })}\n`;
}

export async function exportAccess(target: Scope): Promise<Bytes> {
  const plan = await reading(target, async (scope): Promise<Plan> => {
    const { db, tenantId, name } = scope;
    if (
      await db.first(
        sql`select from erasures where tenant_id = ${tenantId} and selector_name = ${name} limit 1`,
      )
    )
      throw new ApiError('erasure-in-progress', 'This is being erased, so it can no longer be exported.');
    const found = await survey(scope);
    return { ...found, ...(await decideWithholding(scope, found)) };
  });
  // A stalled reader must not hold up the server's stop.
  const stream = addAbortSignal(
    target.services.stopping,
    Readable.from(lines(target, plan), { objectMode: false }),
  );
  return { stream, headers: { 'content-type': 'application/x-ndjson' } };
}
