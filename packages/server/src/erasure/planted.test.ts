import { expect, test } from 'vitest';
import { erase, participant } from '../../testing/actions.ts';
import { dump, rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { dataMap } from '../data-map/index.ts';
import { personalColumns } from '../data-map/store.ts';
import { raw, sql } from '../db/sql.ts';

const t = useServer();

const plantFor = (kindgi, participantId, word) =>
  plant({ kindgi, apiUrl: t.server.apiUrl, participantId, text: `${word} ${participantId}` });

test("an erasure leaves none of a person's words or id in any column, and nobody else's row changes", async () => {
  const { database } = t.server;
  // Ids that a pattern, a prefix, a change of case or a missing tenant would confuse with theirs.
  for (const lookalike of ['q7-x_', 'q7_x', 'Q7_X_']) await plantFor(t.kindgi, lookalike, 'wombatword');
  const neighbour = await t.newTenant();
  await plantFor(neighbour.kindgi, 'q7_x_', 'wombatword');
  const before = await dump(database);

  await plantFor(t.kindgi, 'q7_x_', 'zebraword');
  const erasure = await erase(t.kindgi, participant('q7_x_'));

  expect(erasure.status).toBe('completed');
  expect(await rowsHolding(database, 'zebraword')).toEqual([]);
  const after = await dump(database);
  expect(after.filter((row) => row.includes(t.tenantId) && row.includes('q7_x_'))).toEqual([]);
  const remaining = new Set(after);
  expect(before.filter((row) => !remaining.has(row))).toEqual([]);
  expect(t.logs.filter((line) => /zebraword|wombatword|q7.x/i.test(line))).toEqual([]);
});

test('the planting fills every column that the data map says an erasure clears', async () => {
  await plantFor(t.kindgi, 'ada', 'okapiword');
  const empty = [];
  for (const store of dataMap.filter(({ erasure }) => erasure === 'delete' || erasure === 'blank')) {
    for (const column of personalColumns(store)) {
      const filled = await t.server.database.first(
        sql`select from ${raw(store.table)} where tenant_id = ${t.tenantId} and ${raw(column)} is not null limit 1`,
      );
      if (!filled) empty.push(`${store.table}.${column}`);
    }
  }
  expect(empty).toEqual([]);
});
