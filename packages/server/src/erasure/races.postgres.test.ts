import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { begin, erase, participant, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { spawnServer } from '../../testing/process.ts';
import { sql } from '../db/sql.ts';

const ROUNDS = 200;
const t = useServer({ KINDGI_PASSIVE: 'on', KINDGI_LOG_LEVEL: 'error' });
let replicas = [];
beforeAll(async () => {
  const environment = { ...t.environment, KINDGI_PASSIVE: 'off', KINDGI_API_PORT: '0' };
  replicas = await Promise.all([spawnServer(environment), spawnServer(environment)]);
});
afterAll(() => Promise.all(replicas.map((replica) => replica.kill())));

const clients = () => replicas.map(({ apiUrl }) => clientFor(apiUrl, t.token));

/** The write's result, or nothing if it was refused as the promises allow. */
const unlessRefused = (write) =>
  write.catch((error) => ([404, 409, 410].includes(error.status) ? undefined : Promise.reject(error)));

test('writers on one replica, racing an erasure on the other, leave nothing', {
  timeout: 240_000,
}, async () => {
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    const [writer, eraser] = round % 2 ? clients() : clients().reverse();
    const who = `racer-${round}`;
    const [old, fact] = await Promise.all([
      turn(writer, { participantId: who }, who),
      remember(writer, who, who),
    ]);
    // It keeps the erasure open until the writes that name the person are in: later ones would rightly be kept.
    const pin = await begin(writer, { participantId: who });
    const naming = [
      () => remember(writer, who, who),
      () => turn(writer, { participantId: who }, who),
      () => writer.conversations.open({ agentId: 'a', agentVersion: '1', participantId: who, title: who }),
    ];
    // These hang on records that are being erased, so they must leave nothing whenever they arrive.
    const hanging = [
      () => turn(writer, { conversationId: old.agent.conversationId }, who),
      () => turn(writer, { parentRunId: old.id }, who),
      () => turn(writer, { replayOf: old.id }, who),
      () => writer.memory.facts.supersede(fact.id, { content: who }),
      () => remember(writer, undefined, who, { scope: { threadId: old.agent.conversationId } }),
      () => remember(writer, undefined, 'derived', { derivedFrom: [fact.id] }),
      () => remember(writer, undefined, 'generated', { generatedBy: { runId: old.id } }),
    ];
    const race = (writes) =>
      Promise.all(
        writes.map((write, index) =>
          setTimeout((round * (index + 1)) % 7).then(() => unlessRefused(write())),
        ),
      );

    const [{ id }, written] = await Promise.all([
      setTimeout(round % 5).then(() => eraser.memory.erasures.create(participant(who))),
      race(naming),
    ]);
    const [, late] = await Promise.all([
      eraser.runs.end(pin.id, { status: 'completed' }),
      setTimeout(round % 11).then(() => race(hanging)),
    ]);
    await eraser.memory.erasures.wait(id);
    outcomes
      .add(`naming ${written[0] ? 'stored' : 'refused'}`)
      .add(`hanging ${late[1] || late[6] ? 'stored' : 'refused'}`);
  }

  expect(await rowsHolding(t.server.database, 'racer-')).toEqual([]);
  expect((await t.kindgi.memory.facts.list()).data).toEqual([]);
  expect([...outcomes].sort()).toEqual([
    'hanging refused',
    'hanging stored',
    'naming refused',
    'naming stored',
  ]);
});

test('a write that is past the fence when the erasure starts is waited for, and erased', async () => {
  const [writer, eraser] = clients();
  await t.server.database.script(`
    create function dawdle() returns trigger language plpgsql as $$ begin perform pg_sleep(0.5); return new; end $$;
    create trigger dawdle before insert on memory_log_entries for each row execute function dawdle()`);
  const write = remember(writer, 'slow-writer', 'slow-writer');
  await expect
    .poll(
      () =>
        t.server.database.query(
          sql`select from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()`,
        ),
      { interval: 10, timeout: 10_000 },
    )
    .toHaveLength(1);
  const { counts } = await erase(eraser, participant('slow-writer'));
  await write;
  await t.server.database.script('drop function dawdle cascade');
  expect(counts.memory_facts).toBe(1);
  expect(await rowsHolding(t.server.database, 'slow-writer')).toEqual([]);
});

test('of a hold and an erasure that race, exactly one wins', async () => {
  const [holder, eraser] = clients();
  for (let round = 0; round < 50; round++) {
    const fact = await remember(holder, `held-${round}`, 'x');
    const [held, erased] = await Promise.all([
      setTimeout(round % 4).then(() => unlessRefused(holder.memory.facts.hold(fact.id, { legalHold: true }))),
      unlessRefused(erase(eraser, participant(`held-${round}`))),
    ]);
    expect([held, erased].filter(Boolean)).toHaveLength(1);
  }
});
