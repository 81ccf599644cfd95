import { once } from 'node:events';
import { startTestServer } from '@kindgi/mock-server';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { createApp } from '../src/app.ts';

const DAY = 24 * 60 * 60 * 1000;

const kindgi = await startTestServer();
const { memory, runs } = kindgi.client;
afterAll(kindgi.stop);

let appUrl = '';
beforeEach(async () => {
  await kindgi.reset();
  const app = createApp(kindgi.client, () => 'ana').listen(0, '127.0.0.1');
  await once(app, 'listening');
  appUrl = `http://127.0.0.1:${app.address().port}`;
  return () => app.close();
});

const readPage = async () => (await fetch(appUrl)).text();

async function pressButton(site = 'same-origin') {
  const response = await fetch(`${appUrl}/delete`, { method: 'POST', headers: { 'sec-fetch-site': site } });
  return response.text();
}

// Ana and Ben are made up.
const remember = (participantId, content) =>
  memory.facts.write({ type: 'note', scope: { participantId }, content });
const remembered = async () => (await memory.facts.list()).data.map(({ content }) => content).sort();

/** A flow that waits, with a turn of Ana's and one of Ben's in it. */
async function sharedFlow() {
  const flow = await runs.begin({ flow: 'group-booking', input: {} });
  for (const participantId of ['ana', 'ben']) {
    const turn = await runs.begin({ agent: 'booking', participantId, parentRunId: flow.id, input: {} });
    await runs.suspend(turn.id);
  }
  await runs.suspend(flow.id);
  return flow;
}

test("the button deletes the user's data, and nobody else's", async () => {
  await remember('ana', 'Ana prefers tea');
  await remember('ben', 'Ben prefers coffee');
  expect(await readPage()).toContain('<form method="post" action="/delete"><button>Delete my account');

  await pressButton();
  await kindgi.advanceClock(0);
  expect(await readPage()).toContain('has been deleted');
  expect(await remembered()).toEqual(['Ben prefers coffee']);
});

test('a second press starts no second erasure', async () => {
  await pressButton();
  await kindgi.advanceClock(0);
  expect(await pressButton()).toContain('has been deleted');
  expect((await memory.erasures.list()).data).toHaveLength(1);
});

test('under a legal hold nothing is deleted, until the hold is lifted', async () => {
  await remember('ana', 'Ana prefers tea');
  const { id } = await remember('ana', 'Ana disputes an invoice');
  await memory.facts.hold(id, { legalHold: true });

  expect(await pressButton()).toContain('nothing was deleted');
  expect(await remembered()).toEqual(['Ana disputes an invoice', 'Ana prefers tea']);

  await memory.facts.hold(id, { legalHold: false });
  await pressButton();
  await kindgi.advanceClock(0);
  expect(await remembered()).toEqual([]);
});

test('a shared flow may go on for seven days, and then the account goes', async () => {
  const flow = await sharedFlow();
  await pressButton();
  await kindgi.advanceClock(6 * DAY);
  expect(await readPage()).toMatch(/others share.* by \d{4}-\d\d-\d\d/);
  expect(await runs.get(flow.id)).toMatchObject({ status: 'suspended' });

  await kindgi.advanceClock(DAY);
  expect(await readPage()).toContain('has been deleted');
  expect(await runs.get(flow.id)).toMatchObject({ status: 'cancelled' });
});

test("another site can't press the button", async () => {
  await pressButton('cross-site');
  expect((await memory.erasures.list()).data).toEqual([]);
});
