import { expect, test } from 'vitest';
import { begin, erase, participant, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { seedPerson, seedSubRuns } from '../../testing/seed.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

async function seedTrees(who, turns, subRuns) {
  await seedPerson(t.server.database, t.tenantId, who, { conversations: 1, turns, facts: 10 });
  await seedSubRuns(t.server.database, t.tenantId, who, subRuns);
}

test('a person whose sub-runs fill several batches goes whole, a part at a time, and nobody else does', async () => {
  await seedTrees('many-trees', 1000, 12);
  await seedTrees('bystander', 5, 8);
  const { counts } = await erase(t.kindgi, participant('many-trees'));

  expect(counts).toMatchObject({ kernel_runs: 13_000, conversation_recall: 14_000, memory_facts: 10 });
  expect(await rowsHolding(t.server.database, 'many-trees')).toEqual([]);
  const { largest, kept } = await t.server.database.one(sql`
    select max(runs) filter (where erased) as largest, sum(runs) filter (where not erased)::int as kept from (
      select content_erased_at is not null as erased, count(*) as runs from kernel_runs
      where tenant_id = ${t.tenantId} group by 1, xmin::text) transactions`);
  expect(largest).toBeLessThanOrEqual(10_000);
  expect(kept).toBe(45);
});

test('trees that are too large to be read together are previewed and erased whole', async () => {
  await seedTrees('large-trees', 3, 3400);
  const { counts } = await t.kindgi.memory.erasures.preview(participant('large-trees'));
  expect(counts.kernel_runs).toBe(10_203);
  expect((await erase(t.kindgi, participant('large-trees'))).counts).toEqual(counts);
});

test('while the erasure waits, all of many trees is hidden, and so is each fact that they generated', async () => {
  const { kindgi } = t;
  await seedTrees('waiting', 2500, 1);
  // Seeds are read in the order of their ids, so these hang on the first page and on the last.
  const ends = await t.server.database.query(sql`
    with subs as (select id, parent_run_id from kernel_runs where tenant_id = ${t.tenantId} and parent_run_id is not null)
    (select id from subs order by parent_run_id limit 1) union all (select id from subs order by parent_run_id desc limit 1)`);
  for (const { id } of ends) await remember(kindgi, undefined, 'summary', { generatedBy: { runId: id } });
  const running = await begin(kindgi, { participantId: 'waiting' });
  const recall = async () => (await kindgi.conversations.recall({ query: 'subword' })).results;
  expect(await recall()).not.toEqual([]);

  const { id } = await kindgi.memory.erasures.create(participant('waiting'));
  await t.advance(0);
  expect((await kindgi.memory.erasures.get(id)).lastError).toBe('not-yet:run-executing');
  expect(await recall()).toEqual([]);
  expect((await kindgi.memory.facts.list()).data).toEqual([]);

  await kindgi.runs.end(running.id, { status: 'completed' });
  expect((await kindgi.memory.erasures.wait(id)).counts).toMatchObject({
    kernel_runs: 5001,
    memory_facts_review: 2,
  });
});

test.each([
  ['sub-run', 'parentRunId'],
  ['replay', 'replayOf'],
])('a %s of their sub-run that is begun while its tree is read is erased too', async (_, link) => {
  const { kindgi, server } = t;
  const theirs = await turn(kindgi, { participantId: 'ada' });
  const tool = await turn(kindgi, { flow: 'tool', parentRunId: theirs.id });
  await server.database.script(`
    create function dawdle() returns trigger language plpgsql as $$ begin perform pg_sleep(0.5); return new; end $$;
    create trigger dawdle before insert on kernel_runs for each row execute function dawdle()`);
  const late = begin(kindgi, { flow: 'tool', input: 'lateword', [link]: tool.id });
  const sleepers = sql`select from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()`;
  await expect.poll(() => server.database.query(sleepers), { interval: 10, timeout: 10_000 }).toHaveLength(1);

  const { id } = await kindgi.memory.erasures.create(participant('ada'));
  const lateRun = await late;
  await server.database.script('drop function dawdle cascade');
  // On a slow machine the erasure sees the run in time, and waits for it.
  await kindgi.memory.erasures.resume(id, { force: true });

  expect((await kindgi.memory.erasures.wait(id)).counts).toMatchObject({
    kernel_runs: 3,
    kernel_runs_cancelled: 1,
  });
  expect((await kindgi.runs.get(lateRun.id)).status).toBe('cancelled');
  expect(await rowsHolding(server.database, 'lateword')).toEqual([]);
});
