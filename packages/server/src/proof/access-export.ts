import { addAbortSignal, Readable } from 'node:stream';
import { sql } from '../db/sql.ts';
import type { Bytes } from '../http/bytes.ts';
import { ApiError } from '../http/errors.ts';
import { loggable } from '../log.ts';
import { nameOf } from '../ties/names.ts';
import { keyOf, PAGE_BYTES, pagesOf, type Row, type Table, withKeys } from './pages.ts';
import { searchesBy, storesWithRows } from './searches.ts';
import { reading, type Scope, type Survey, survey } from './survey.ts';
import { amountsOf, newTally, type Tally } from './tally.ts';
import { decideWithholding, othersAmong, type Withholding } from './withhold.ts';

type Plan = Survey & Withholding & { stores: Table[] };

async function* linesOfStore(scope: Scope, plan: Plan, store: Table, tally: Tally): AsyncGenerator<string> {
  const { ties = [], table } = store;
  const fields = ties.map(({ by }, place) => ({ by, field: `tie${place}` as const }));
  const anchors = fields.filter(({ by }) => by !== 'participant');
  const isWithheld = (row: Row, others: Set<string>): boolean =>
    fields.some(({ by, field }) => {
      const id = row[field];
      return (
        id &&
        (by === 'participant' ? !plan.self.includes(nameOf(by, id)) : plan.reached.get(id) || others.has(id))
      );
    });
  const lineOf = (row: Row, others: Set<string>): string =>
    isWithheld(row, others)
      ? `${JSON.stringify({ store: table, record: keyOf(store, row), withheld: true })}\n`
      : `{"store":"${table}","record":${row.record}}\n`;

  for (const tie of ties) {
    for await (const rows of pagesOf(scope, store, tie, searchesBy(scope, store, tie, plan))) {
      for (const [place, [name]] of amountsOf(store, scope.services.settings).entries()) {
        const field = `amount${place}` as const;
        for (const row of rows) tally.add(name, row[field]);
      }
      const ids = anchors.flatMap(({ field }) => rows.map((row) => row[field]));
      const others = await othersAmong(
        scope,
        plan,
        ids.filter((id): id is string => !!id && !plan.reached.has(id)),
      );
      yield rows.map((row) => lineOf(row, others)).join('');
    }
  }
}

async function* lines(scope: Scope, plan: Plan): AsyncGenerator<string> {
  const tally = newTally();
  try {
    for (const store of plan.stores) yield* linesOfStore(scope, plan, store, tally);
  } catch (error) {
    scope.services.logs('erasure').warn(loggable(error), 'an access export was cut off');
    throw error;
  }
  yield `${JSON.stringify({ done: true, counts: { ...tally.counts, ...plan.effects } })}\n`;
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
    const stores = await withKeys(scope, await storesWithRows(scope, found.reach));
    return { ...found, stores, ...(await decideWithholding(scope, found)) };
  });
  // A stalled reader must not hold up the server's stop.
  const stream = addAbortSignal(
    target.services.stopping,
    // The next page is read while the last is sent.
    Readable.from(lines(target, plan), { objectMode: false, highWaterMark: PAGE_BYTES }),
  );
  return { stream, headers: { 'content-type': 'application/x-ndjson' } };
}
