import { afterEach, expect, test } from 'vitest';
import { erase, participant, refusal, remember, turn } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { useServer } from '../../testing/harness.ts';
import { MINUTE } from '../clock.ts';

const t = useServer();

const sabotage = (table, body) =>
  t.server.database.script(`
    create function sabotage() returns trigger language plpgsql as $$ begin ${body}; end $$;
    create trigger sabotage before delete or update on ${table} for each row execute function sabotage()`);
const repair = () => t.server.database.script('drop function if exists sabotage cascade');
afterEach(repair);

async function useUpTries(id) {
  for (let tries = 0; tries < 8; tries++) await t.advance(2 * MINUTE);
  return t.kindgi.memory.erasures.get(id);
}

test('an erasure that keeps failing ends as failed, still hides and refuses, and resume finishes it', async () => {
  const { kindgi } = t;
  const fact = await remember(kindgi, 'ada', 'stubbornword');
  await sabotage('memory_fact_revisions', `raise exception 'cannot delete %', old.content`);
  const { id } = await kindgi.memory.erasures.create(participant('ada'));
  await t.advance(0);
  expect(await kindgi.memory.erasures.get(id)).toMatchObject({
    status: 'running',
    lastError: 'sqlstate-P0001',
  });
  await turn(kindgi, { participantId: 'bo' });
  expect((await erase(kindgi, participant('bo'))).status).toBe('completed');

  const failed = await useUpTries(id);
  expect([failed.status, failed.attempts, failed.selector]).toEqual(['failed', 8, undefined]);
  await expect(kindgi.memory.erasures.wait(id)).rejects.toMatchObject({
    error: { serverCode: 'erasure-failed' },
  });
  expect(await refusal(kindgi.memory.facts.read(fact.id))).toBe('404 fact-not-found');
  expect(await refusal(remember(kindgi, 'ada', 'new'))).toBe('409 erasure-in-progress');
  expect(t.logs.filter((line) => line.includes('stubbornword'))).toEqual([]);

  await repair();
  await kindgi.memory.erasures.resume(id);
  expect(await kindgi.memory.erasures.wait(id)).toMatchObject({
    status: 'completed',
    counts: { memory_facts: 1, memory_fact_revisions: 1 },
  });
});

test.each(['conversation_messages', 'kernel_runs', 'ties'])(
  'it does not complete while %s only pretends to clear',
  async (table) => {
    const who = `kept-in-${table}`;
    await turn(t.kindgi, { participantId: who }, who);
    await sabotage(table, 'return null');
    const { id } = await t.kindgi.memory.erasures.create(participant(who));
    expect(await useUpTries(id)).toMatchObject({ status: 'failed', lastError: `rows-remain:${table}` });

    // A second erasure of them takes the failed one along, so that it does not go on holding their id.
    await repair();
    await erase(t.kindgi, participant(who));
    await t.kindgi.memory.erasures.wait(id);
    expect(await rowsHolding(t.server.database, who)).toEqual([]);
  },
);

test('two erasures of one person both complete, and count each row once', async () => {
  for (let index = 0; index < 5; index++) await turn(t.kindgi, { participantId: 'ada' });
  const both = await Promise.all([erase(t.kindgi, participant('ada')), erase(t.kindgi, participant('ada'))]);
  expect(both.map(({ status }) => status)).toEqual(['completed', 'completed']);
  expect(both[0].counts.conversation_recall + both[1].counts.conversation_recall).toBe(10);
});

test('a passive server accepts an erasure and leaves the work to one that is not', async () => {
  await remember(t.kindgi, 'ada', 'x');
  await t.restart({ KINDGI_PASSIVE: 'on' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  expect((await t.kindgi.memory.erasures.get(id, { waitSeconds: 0.3 })).status).toBe('pending');
  await t.restart({ KINDGI_PASSIVE: 'off' });
  expect((await t.kindgi.memory.erasures.wait(id)).counts.memory_facts).toBe(1);
});
