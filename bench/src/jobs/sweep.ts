import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../packages/server/src/clock.ts';
import { join, raw, type Sql, sql } from '../../../packages/server/src/db/sql.ts';
import { addBacklog, BACKLOGS, type Backlog, FACTS, sizeOf } from '../backlogs.ts';
import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, besidePlainSql, interleave, type Job, quantile, type Row, timed } from '../measure.ts';
import { LARGE, makePerson, scaled } from '../people.ts';
import { settle } from '../stand.ts';

type Sweeper = (bench: Bench, backlog: Backlog) => Promise<void>;

const sweepWithSdk: Sweeper = async (bench, backlog) => {
  for (let purged = 0; purged < sizeOf(backlog, bench); ) {
    const { totalPurged } = await bench.kindgi.retention.sweep({
      domain: backlog.domain,
      maxPerDomain: 10_000,
    });
    assert.notEqual(totalPurged, 0);
    purged += totalPurged;
  }
};

const nextDue = (tenantId: string, { table, since, where }: Backlog, last: string): Sql => sql`
  from ${raw(table)} where tenant_id = ${tenantId} and ${raw(where)}
    and ${raw(since)} > ${last} and ${raw(since)} <= now() - interval '12 hours'
  order by ${raw(since)} limit 1000`;

const deleteFrom = (tenantId: string, [table, column]: [string, string], ids: Sql): Sql =>
  sql`delete from ${raw(table)} where tenant_id = ${tenantId} and ${raw(column)} = any(${ids}::uuid[])`;

/** Purges the next 1,000 records after a time, with no look at what depends on them and no audit. */
type PlainBatch = (bench: Bench, backlog: Backlog, last: string) => Promise<{ count: number; last: string }>;

const tableByTable: PlainBatch = ({ db, tenantId }, backlog, last) =>
  db.transaction(async (tx) => {
    const { ids, ...batch } = await tx.one<{ ids: string[]; count: number; last: string }>(sql`
      select json_agg(id) as ids, count(*), max(since) as last
      from (select id, ${raw(backlog.since)} as since ${nextDue(tenantId, backlog, last)} for update) due`);
    for (const store of Object.entries({ [backlog.table]: 'id', ...backlog.children }))
      await tx.query(deleteFrom(tenantId, store, sql`${ids}`));
    return batch;
  });

const oneStatement: PlainBatch = ({ db, tenantId }, backlog, last) => {
  const records = deleteFrom(
    tenantId,
    [backlog.table, 'id'],
    sql`array(select id ${nextDue(tenantId, backlog, last)})`,
  );
  const children = Object.entries(backlog.children).map(
    (store) =>
      sql`${raw(`from_${store[0]}`)} as (${deleteFrom(tenantId, store, sql`array(select id from records)`)})`,
  );
  return db.one(sql`
    with ${join([sql`records as (${records} returning id, ${raw(backlog.since)} as since)`, ...children])}
    select count(*), max(since) as last from records`);
};

const sweepWith =
  (purgeBatch: PlainBatch): Sweeper =>
  async (bench, backlog) => {
    for (let purged = 0, last = '-infinity'; purged < sizeOf(backlog, bench); ) {
      const batch = await purgeBatch(bench, backlog, last);
      assert.notEqual(batch.count, 0);
      purged += batch.count;
      last = batch.last;
    }
  };

async function compare(bench: Bench, backlog: Backlog): Promise<Row[]> {
  const sample = (sweeper: Sweeper) => async () => {
    await addBacklog(bench, backlog);
    // A sweep gives way for a second after any other call.
    await sleep(SECOND * bench.scale);
    const elapsed = await timed(() => sweeper(bench, backlog));
    const tied = sql`select from ties where tenant_id = ${bench.tenantId} and name like 'participant:made-up-%-swept' limit 1`;
    assert.equal(await bench.db.first(tied), undefined);
    return elapsed;
  };
  const samples = await interleave(Math.min(bench.rounds, 3), {
    ours: sample(sweepWithSdk),
    byTable: sample(sweepWith(tableByTable)),
    atOnce: sample(sweepWith(oneStatement)),
  });
  const job = `Sweep ${backlog.count.toLocaleString('en')} ${backlog.name}`;
  return besidePlainSql(job, samples, { must: 1 / 0.6, aim: 1 / 0.9 });
}

export const sweep: Job = async (bench) => {
  const rows: Row[] = [];
  for (const backlog of BACKLOGS) rows.push(...(await compare(bench, backlog)));
  return rows;
};

/** How reads of someone else's fact fare while heavy work goes on. The embedded database has one connection, and is left out. */
export const neighbours: Job = async (bench) => {
  if (!bench.postgres) return [];
  const { facts } = bench.kindgi.memory;
  const { id } = await facts.write({
    type: 'note',
    scope: { participantId: 'made-up-neighbour' },
    content: 'Read me',
  });
  async function p99During(work: () => Promise<unknown>): Promise<number> {
    let working = true;
    const done = work().finally(() => {
      working = false;
    });
    const reads: number[] = [];
    while (working) reads.push(await timed(() => facts.read(id)));
    await done;
    return quantile(reads, 0.99);
  }
  const sweepTimes: number[] = [];
  const erasureTimes: number[] = [];
  const { resting, sweeping, erasing } = await interleave(bench.rounds, {
    resting: () => p99During(() => new Promise((resolve) => setTimeout(resolve, 100 + 2000 * bench.scale))),
    async sweeping() {
      await addBacklog(bench, FACTS);
      return p99During(async () => sweepTimes.push(await timed(() => sweepWithSdk(bench, FACTS))));
    },
    async erasing() {
      const person = makePerson(scaled(LARGE, 4 * bench.scale));
      await load(bench, [person]);
      await settle(bench.db);
      return p99During(async () => erasureTimes.push(await eraseWithSdk(bench, person)));
    },
  });
  const beside = { name: 'at rest', samples: resting, must: 3, aim: 1.5 };
  return [
    { job: "Others' p99 for reads during a sweep", ours: sweeping, beside },
    { job: 'That sweep, as it gives way to the reads', ours: sweepTimes.slice(1) },
    { job: "Others' p99 for reads during a large erasure", ours: erasing, beside },
    { job: 'That erasure, of 4 large people in one, beside the reads', ours: erasureTimes.slice(1) },
  ];
};
