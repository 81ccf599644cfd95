import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { erase, participant, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { judge } from '../../testing/records.ts';
import { DAY, SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

/** An entry for this person that the database does not have, and that completed `ms` after it began. */
async function lostEntry(person, ms) {
  const { id } = await erase(t.kindgi, participant(person));
  const entry = (await t.kindgi.memory.erasures.export()).find((each) => each.id === id);
  return {
    ...entry,
    id: randomUUID(),
    completedAt: new Date(Date.parse(entry.createdAt) + ms).toISOString(),
  };
}

async function replayed(ledger) {
  const result = await t.kindgi.memory.erasures.replay(ledger);
  await Promise.all(result.replayed.map((id) => t.kindgi.memory.erasures.wait(id)));
  return result.replayed;
}

test('a replay finds a person whose id sorts after twenty thousand others', async () => {
  const entry = await lostEntry('zoë:1', DAY);
  await remember(t.kindgi, 'zoë:1', 'lastword');
  await remember(t.kindgi, 'zoë:10', 'neighbourword');
  await t.server.database.query(sql`
    insert into ties select ${t.tenantId}, 'participant:' || n, 'fact', gen_random_uuid(), now() from generate_series(1, 20000) n`);
  expect(await replayed([entry])).toEqual([entry.id]);
  expect(await rowsHolding(t.server.database, 'lastword')).toEqual([]);
  expect(await rowsHolding(t.server.database, 'neighbourword')).not.toEqual([]);
});

test('it finds a person who only gave a judgment, unless they gave it after their erasure', async () => {
  const ledger = [await lostEntry('ada', DAY), await lostEntry('cy', 0)];
  await t.advance(SECOND);
  const run = await turn(t.kindgi, { participantId: 'bob' });
  await judge(t.kindgi, run.id, { participantId: 'ada', reason: 'earlyword' });
  await judge(t.kindgi, run.id, { participantId: 'cy', reason: 'lateword' });
  expect(await replayed(ledger)).toEqual([ledger[0].id]);
  expect(await rowsHolding(t.server.database, 'earlyword')).toEqual([]);
  expect(await rowsHolding(t.server.database, 'lateword')).not.toEqual([]);
});
