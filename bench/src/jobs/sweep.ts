import assert from 'node:assert/strict';
import { join, raw, type Sql, sql } from '../../../packages/server/src/db/sql.ts';
import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, interleave, type Job, quantile, timed } from '../measure.ts';
import { LARGE, makePerson, scaled } from '../people.ts';
import { settle } from '../stand.ts';

const sweptRecords = ({ scale }: Bench): number => 200_000 * scale;

/** Deleted facts that are past their grace, each with its revision, log entry and tie. */
async function addDeletedFacts(bench: Bench): Promise<void> {
  const spec = { domain: 'memory', graceSeconds: 0, mode: 'purge' } as const;
  await bench.kindgi.policies.publish({
    id: 'bench',
    version: `1.0.${Date.now() % 1e9}`,
    kind: 'retention',
    spec,
  });
  await bench.db.query(sql`
    with facts as (
      insert into memory_facts (tenant_id, id, type, scope, version, legal_hold, created_at, deleted_at)
      select ${bench.tenantId}, (lpad(to_hex(${Date.now()}::bigint), 12, '0') || lpad(to_hex(n), 20, '0'))::uuid, 'note', '{}', 1, false,
        now(), date_trunc('second', now()) - interval '1 day' + n * interval '1 ms'
      from generate_series(1, ${sweptRecords(bench)}) n returning tenant_id, id),
    revisions as (
      insert into memory_fact_revisions (tenant_id, fact_id, id, version, content, trust, attributed_to, terms, created_at)
      select *, id, 1, '"A made-up note that was deleted"', 'asserted', '{}', '{delet,made,note}', now() from facts),
    log as (insert into memory_log_entries select *, id, 'write', 1, 'user:bench', now() from facts)
    insert into ties select tenant_id, 'participant:made-up-' || right(id::text, 3) || '-swept', 'fact', id, now() from facts`);
  await settle(bench.db);
}

async function sweepWithSdk(bench: Bench): Promise<void> {
  for (let purged = 0; purged < sweptRecords(bench); ) {
    const { totalPurged } = await bench.kindgi.retention.sweep({ domain: 'memory', maxPerDomain: 10_000 });
    assert.notEqual(totalPurged, 0);
    purged += totalPurged;
  }
}

const CHILDREN = { memory_fact_revisions: 'fact_id', memory_log_entries: 'fact_id', ties: 'anchor_id' };

const nextDue = (tenantId: string, last: string): Sql => sql`
  from memory_facts where tenant_id = ${tenantId} and purged_at is null and not legal_hold
    and least(deleted_at, expires_at) > ${last} and least(deleted_at, expires_at) <= now()
  order by least(deleted_at, expires_at) limit 1000`;

const deleteFrom = (tenantId: string, [table, column]: [string, string], ids: Sql): Sql =>
  sql`delete from ${raw(table)} where tenant_id = ${tenantId} and ${raw(column)} = any(${ids}::uuid[])`;

/** Purges the next 1,000 facts after a time, with no look at derived facts and no audit. */
type PlainBatch = (bench: Bench, last: string) => Promise<{ count: number; last: string }>;

const tableByTable: PlainBatch = ({ db, tenantId }, last) =>
  db.transaction(async (tx) => {
    const { ids, ...batch } = await tx.one<{ ids: string[]; count: number; last: string }>(sql`
      select json_agg(id) as ids, count(*), max(deleted_at) as last from (select id, deleted_at ${nextDue(tenantId, last)} for update) due`);
    for (const store of Object.entries({ memory_facts: 'id', ...CHILDREN }))
      await tx.query(deleteFrom(tenantId, store, sql`${ids}`));
    return batch;
  });

const oneStatement: PlainBatch = ({ db, tenantId }, last) =>
  db.one(sql`
    with facts as (${deleteFrom(tenantId, ['memory_facts', 'id'], sql`array(select id ${nextDue(tenantId, last)})`)} returning id, deleted_at),
    ${join(Object.entries(CHILDREN).map((store) => sql`${raw(`from_${store[0]}`)} as (${deleteFrom(tenantId, store, sql`array(select id from facts)`)})`))}
    select count(*), max(deleted_at) as last from facts`);

const sweepWith = (purgeBatch: PlainBatch) => async (bench: Bench) => {
  for (let purged = 0, last = '-infinity'; purged < sweptRecords(bench); ) {
    const batch = await purgeBatch(bench, last);
    assert.notEqual(batch.count, 0);
    purged += batch.count;
    last = batch.last;
  }
};

export const sweep: Job = async (bench) => {
  const sample = (purge: typeof sweepWithSdk) => () =>
    addDeletedFacts(bench).then(() => timed(() => purge(bench)));
  const { ours, ...plain } = await interleave(Math.min(bench.rounds, 3), {
    ours: sample(sweepWithSdk),
    'SQL, a statement per table': sample(sweepWith(tableByTable)),
    'SQL, one statement': sample(sweepWith(oneStatement)),
  });
  return Object.entries(plain).map(([name, samples]) => ({
    job: 'Sweep 200,000 deleted facts',
    ours,
    beside: { name, samples, must: 1 / 0.6, aim: 1 / 0.9 },
  }));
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
  const { resting, sweeping, erasing } = await interleave(Math.min(bench.rounds, 2), {
    resting: () => p99During(() => new Promise((resolve) => setTimeout(resolve, 100 + 2000 * bench.scale))),
    sweeping: () => addDeletedFacts(bench).then(() => p99During(() => sweepWithSdk(bench))),
    async erasing() {
      const person = makePerson(scaled(LARGE, 4 * bench.scale));
      await load(bench, [person]);
      await settle(bench.db);
      return p99During(() => eraseWithSdk(bench, person));
    },
  });
  const beside = { name: 'at rest', samples: resting, must: 3, aim: 1.5 };
  return [
    { job: "Others' p99 for reads during a sweep", ours: sweeping, beside },
    { job: "Others' p99 for reads during a large erasure", ours: erasing, beside },
  ];
};
