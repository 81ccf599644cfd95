import { execFileSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { all, begin, erase, external, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { onPostgres, useServer } from '../../testing/harness.ts';
import { findPostgres } from '../../testing/postgres-cluster.ts';
import { SECOND } from '../clock.ts';

const t = useServer();
const tool = (name, args, input) => execFileSync(join(findPostgres(), name), args, { input, maxBuffer: 1e8 });

/** Takes a real dump. The function that it returns restores it into a new database, and starts on that. */
function backUp() {
  const dump = tool('pg_dump', ['-Fc', t.environment.KINDGI_DATABASE_URL]);
  return async (changes = {}) => {
    const name = `restored_${randomBytes(6).toString('hex')}`;
    await onPostgres(`${inject('postgresUrl')}postgres`, `create database ${name} template template0`);
    tool('pg_restore', ['--no-privileges', '-d', inject('postgresUrl') + name], dump);
    await t.restart({ KINDGI_DATABASE_URL: inject('postgresUrl') + name, ...changes });
  };
}

async function replay(ledger) {
  const result = await t.kindgi.memory.erasures.replay(ledger);
  await t.advance(0);
  return result;
}

const contents = async () => (await all(t.kindgi.memory.facts.list())).map(({ content }) => content);

test('after a restore, a replay clears every kind of selector again, waits for no run, and keeps the times', async () => {
  const { kindgi } = t;
  await turn(kindgi, { participantId: 'restored-ada' }, 'ghostword');
  const running = await begin(kindgi, { participantId: 'restored-ada', input: 'ghostword' });
  await remember(kindgi, undefined, 'ghostword', { subjects: [{ kind: 'external', id: 'restored-sam' }] });
  const { conversationId } = (await turn(kindgi, { participantId: 'bo' }, 'ghostword')).agent;
  const fact = await remember(kindgi, 'bo', 'ghostword');
  await remember(kindgi, 'bo', 'kept');
  const restore = backUp();
  await kindgi.runs.end(running.id, { status: 'completed' });
  for (const selector of [
    participant('restored-ada'),
    external('restored-sam'),
    { conversationId },
    { factId: fact.id },
    participant('nobody'),
  ]) {
    await erase(kindgi, selector);
  }
  const ledger = await kindgi.memory.erasures.export();
  expect(JSON.stringify(ledger)).not.toMatch(/restored-|nobody/);
  const ids = ledger.map(({ id }) => id);

  await restore();
  expect(await rowsHolding(t.server.database, 'ghostword')).not.toEqual([]);
  expect(await replay(ledger)).toEqual({ replayed: ids.slice(0, 4), restored: ids.slice(4), unmatched: [] });

  expect(await rowsHolding(t.server.database, 'ghostword', 'restored-')).toEqual([]);
  expect(await contents()).toEqual(['kept']);
  expect(await kindgi.memory.erasures.export()).toEqual(ledger);
  expect((await kindgi.memory.erasures.get(ids[0])).replayedAt).toBeDefined();
  expect(await replay(ledger)).toEqual({ replayed: [], restored: ids, unmatched: [] });
});

test('a person who came back keeps what they wrote since', async () => {
  const { kindgi } = t;
  await remember(kindgi, 'ada', 'old');
  const restore = backUp();
  await erase(kindgi, participant('ada'));
  const ledger = await kindgi.memory.erasures.export();
  await restore();
  await t.advance(SECOND);
  await remember(kindgi, 'ada', 'new');
  const run = await turn(kindgi, { participantId: 'ada' });

  await replay(ledger);

  expect(await contents()).toEqual(['new']);
  expect(await kindgi.runs.get(run.id)).toEqual(run);
});

test('a backup taken while the erasure waited does not make the replay wait again', async () => {
  const { kindgi } = t;
  const run = await begin(kindgi, { participantId: 'ada', input: 'midwayword' });
  const { id } = await kindgi.memory.erasures.create(participant('ada'));
  const restore = backUp();
  await kindgi.runs.end(run.id, { status: 'completed' });
  await kindgi.memory.erasures.wait(id);
  const ledger = await kindgi.memory.erasures.export();
  await restore();
  expect((await replay(ledger)).replayed).toEqual([id]);
  expect(await rowsHolding(t.server.database, 'midwayword')).toEqual([]);
});

test('a replay that meets a hold clears the rest, hides the held fact, and finishes when the hold is lifted', async () => {
  const { kindgi } = t;
  const held = await remember(kindgi, 'ada', 'heldword', { retention: { legalHold: true } });
  await remember(kindgi, 'ada', 'freeword');
  await remember(kindgi, undefined, 'summary', { derivedFrom: [held.id] });
  const restore = backUp();
  await kindgi.memory.facts.hold(held.id, { legalHold: false });
  const { id } = await erase(kindgi, participant('ada'));
  const ledger = await kindgi.memory.erasures.export();
  await restore();

  await replay(ledger);
  expect(await kindgi.memory.erasures.get(id)).toMatchObject({
    status: 'running',
    lastError: 'not-yet:legal-hold',
    attempts: 0,
  });
  expect(await rowsHolding(t.server.database, 'freeword')).toEqual([]);
  expect(await rowsHolding(t.server.database, 'heldword')).toHaveLength(1);
  expect(await refusal(kindgi.memory.facts.read(held.id))).toBe('404 fact-not-found');
  expect(await contents()).toEqual([]);

  expect(JSON.stringify(await kindgi.memory.facts.hold(held.id, { legalHold: false }))).not.toMatch(
    /heldword|"ada"/,
  );
  expect((await kindgi.memory.erasures.wait(id)).counts.memory_facts).toBe(2);
  expect(await rowsHolding(t.server.database, 'heldword')).toEqual([]);
});

test("another tenant's ledger erases nobody here, and one bad entry refuses the whole request", async () => {
  const other = await t.newTenant();
  await erase(other.kindgi, participant('ada'));
  const [entry] = await other.kindgi.memory.erasures.export();
  await remember(t.kindgi, 'ada', 'kept');
  const future = { ...entry, completedAt: '2999-01-01T00:00:00.000000+00:00' };
  expect((await replay([future])).unmatched).toEqual([{ id: entry.id, reason: 'unknown-key' }]);
  await expect(replay([entry, { ...entry, id: randomUUID(), selectorHmac: 'xyz' }])).rejects.toThrow(
    '`erasures[1].selectorHmac`',
  );
  expect(await contents()).toEqual(['kept']);
});

test('with no ledger key an erasure still runs, warns, and cannot be matched', async () => {
  const { kindgi } = t;
  await remember(kindgi, 'ada', 'x');
  const restore = backUp();
  await t.restart({ KINDGI_ERASURE_LEDGER_KEY: undefined });
  const created = await kindgi.memory.erasures.create(participant('ada'));
  expect(created).toMatchObject({ matchable: false, warnings: [{ code: 'erasure-unmatchable' }] });
  expect((await kindgi.memory.erasures.wait(created.id)).counts.memory_facts).toBe(1);
  expect((await kindgi.probes.ready()).erasures).toBe('unreplayable');
  const ledger = await kindgi.memory.erasures.export();
  await restore();
  expect((await replay(ledger)).unmatched).toEqual([{ id: created.id, reason: 'no-keyed-hash' }]);
});
