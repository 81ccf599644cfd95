import { verifySignedExport } from '@kindgi/sdk';
import { expect, test } from 'vitest';
import { sql } from '../../server/src/db/sql.ts';
import { begin, erase, participant, remember, turn } from '../../server/testing/actions.ts';
import { rowsHolding } from '../../server/testing/dump.ts';
import { driveConsole } from './browser.ts';

const c = driveConsole();
const { t } = c;

const MARKUP = '<img src=x onerror="document.title=1"></p><script>document.title=1</script> &amp; co';

async function find(id, submit = 'Find their data') {
  await c.page.getByLabel('Their id in your app').fill(id);
  await c.press(submit);
}

const figure = (name) => c.page.locator('.figures div', { hasText: name }).locator('dd').innerText();
const factsOf = async (participantId) =>
  (await t.kindgi.memory.facts.list()).data.filter(({ scope }) => scope.participantId === participantId);

test('a whole request: find, confirm, follow, receipt and lookup, with the id in no address', async () => {
  const id = 'customer-2041';
  for (const question of ['Where is my parcel?', 'Change my address', 'Cancel my order']) {
    const { agent } = await turn(t.kindgi, { participantId: id }, question);
    await turn(t.kindgi, { participantId: id, conversationId: agent.conversationId }, 'Thank you');
  }
  const { id: source } = await remember(t.kindgi, id, 'Lives on Larkspur Lane');
  for (const fact of ['Prefers mornings', 'Has a dog', 'Pays by invoice']) await remember(t.kindgi, id, fact);
  await remember(t.kindgi, undefined, 'Deliveries are often late', { derivedFrom: [source] });
  await remember(t.kindgi, 'customer-7', 'Stays');

  await c.signIn();
  await c.see('Nobody has been erased yet');
  await c.inspect('erasures-empty');
  await c.press('New request');
  await find(id);
  expect([await figure('Remembered facts'), await figure('Messages')]).toEqual(['4', '12']);
  await c.inspect('request');
  await c.press('Erase…');
  await c.see('This can’t be undone');
  await c.inspect('request-confirm');
  await c.press('Cancel');
  expect(await factsOf(id)).toHaveLength(4);
  await c.press('Erase…');
  await c.press('Erase for good');
  await c.see('What was cleared');
  expect(await figure('Conversations')).toBe('3');
  await c.see('1 fact written from this data was hidden');
  await c.inspect('erasure');
  expect(await rowsHolding(t.server.database, 'Larkspur')).toEqual([]);
  expect(await factsOf('customer-7')).toHaveLength(1);

  await c.press('Open the receipt');
  await c.see('The records tied to this request were erased');
  await c.inspect('receipt');
  const { data: trustedKeys } = await t.kindgi.exportSigningKeys.list();
  expect(
    await verifySignedExport(JSON.parse(await c.download('Download signed copy')), { trustedKeys }),
  ).toMatchObject({
    valid: true,
    body: { counts: { memory_facts: 4 } },
  });
  await c.page.emulateMedia({ media: 'print' });
  expect(await c.page.locator('nav:visible, button:visible').count()).toBe(0);
  await c.page.emulateMedia({ media: 'screen' });

  await c.open('/erasures/lookup');
  await find(id, 'Look up');
  await c.see('Erased on');
  await c.inspect('lookup');
  await find('customer-7', 'Look up');
  await c.see('No erasure matches this id');
  expect(c.urls.join()).not.toContain('customer-');
});

test('their data downloads as a page in which stored markup is text, and as a data file', async () => {
  const id = `<b>${MARKUP}`;
  await turn(t.kindgi, { participantId: id }, MARKUP);
  await remember(t.kindgi, id, 'Prefers 朝 deliveries');
  await remember(t.kindgi, id, 'Shared secret', { subjects: [{ kind: 'external', id: 'neighbour' }] });
  await c.signIn('/erasures/new');
  await find(id);
  const html = await c.download('Download their data');
  expect(
    (await c.download('As a data file'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .at(-1).done,
  ).toBe(true);

  c.page = await c.page.context().newPage();
  await c.page.setContent(html);
  expect(await c.page.locator('img, script, b').count()).toBe(0);
  expect(await c.page.locator('article p').allTextContents()).toEqual([
    'Prefers 朝 deliveries',
    MARKUP,
    `You said ${MARKUP}`,
  ]);
  expect(html).not.toContain('Shared secret');
  await c.see('Left out, since they may hold someone else’s words');
  await c.inspect('personal-data');
});

test('a preview goes when the id is edited, and a stray space is pointed out, not trimmed', async () => {
  await remember(t.kindgi, 'ada', 'Likes tea');
  await c.signIn('/erasures/new');
  await find('ada');
  await c.see('What is stored');
  await c.page.getByLabel('Their id in your app').fill('ada ');
  expect(await c.page.getByRole('button', { name: 'Erase…' }).count()).toBe(0);
  await c.press('Find their data');
  await c.see('starts or ends with a space');
});

test('a held fact is shown as text, and stops the erasure until its hold is lifted', async () => {
  await remember(t.kindgi, 'ada', MARKUP, { retention: { legalHold: true } });
  await c.signIn('/erasures/new');
  await find('ada');
  expect(await c.page.locator('blockquote').textContent()).toBe(MARKUP);
  expect(await c.page.getByRole('button', { name: 'Erase…' }).count()).toBe(0);
  await c.inspect('request-held');
  await c.press('Lift the hold');
  await c.press('Lift the hold');
  await c.page.getByRole('dialog').waitFor({ state: 'detached' });
  await c.press('Erase…');
  await c.press('Erase for good');
  await c.see('What was cleared');
  expect(await factsOf('ada')).toEqual([]);
});

test('a wait for a shared flow shows its age and its reason, and can be forced', async () => {
  const flow = await begin(t.kindgi, { flow: 'newsletter' });
  for (const participantId of ['ada', 'bo']) await turn(t.kindgi, { participantId, parentRunId: flow.id });
  await t.kindgi.runs.suspend(flow.id);
  await erase(t.kindgi, participant('cy'));
  const { id } = await erase(t.kindgi, participant('ada'));
  await c.page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await c.signIn();
  await c.see('1 erasure is still open');
  await c.see('Open for 3 days');
  await c.inspect('erasures');
  await c.press(`Erasure ${id.slice(-8)}`);
  await c.see('Waiting for a flow that also serves other people');
  expect(await c.page.locator('[aria-current=step]').innerText()).toContain('Wind down');
  expect(await figure('Messages')).toBe('2');
  await c.inspect('erasure-waiting');
  await c.press('Stop waiting…');
  await c.press('Cancel the work and erase');
  await c.see('What was cleared');
  expect((await t.kindgi.runs.get(flow.id)).status).toBe('cancelled');
});

test('the page follows an erasure that waits for an answer, and restarts one that has stopped', async () => {
  const run = await begin(t.kindgi, { participantId: 'ada' });
  const { id } = await t.kindgi.memory.erasures.create(participant('ada'));
  await c.signIn(`/erasures/${id}`);
  await c.see('Waiting for an agent to finish answering');
  await t.server.database.query(sql`
    update erasures set status = 'failed', attempts = 8, last_error = 'sqlstate-53100', due_at = null, awaited_run_id = null where id = ${id}`);
  await c.see('This erasure has stopped');
  await c.inspect('erasure-failed');
  await c.press('Try again now');
  await t.kindgi.runs.end(run.id, { status: 'completed' });
  await c.see('What was cleared');
});

test('the ledger is exported and replayed, and a wrong file or an unmatched entry is explained', async () => {
  await erase(t.kindgi, participant('ada'));
  await c.signIn('/erasures/ledger');
  const ledger = await c.download('Export');
  const choose = (text) =>
    c.page
      .getByLabel('Ledger file')
      .setInputFiles({ name: 'ledger.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  await choose('{"erasures": [');
  await c.see('ledger.json is not JSON saved as UTF-8');
  await c.press('Cancel');
  await choose(`\ufeff${ledger}`);
  await c.see('lists 1 erasure');
  await c.press('Replay');
  await c.see('1 erasure had nothing left to clear');
  await c.inspect('ledger');

  await choose(
    JSON.stringify([{ ...JSON.parse(ledger).erasures[0], id: crypto.randomUUID(), keyId: 'another' }]),
  );
  await c.see('lists 1 erasure');
  await c.press('Replay');
  await c.see('Those people may still be stored');
});

test('a replay that meets a legal hold waits for it, and goes on when it is lifted', async () => {
  await erase(t.kindgi, participant('ada'));
  await remember(t.kindgi, 'ada', 'Disputes an invoice', { retention: { legalHold: true } });
  const [entry] = await t.kindgi.memory.erasures.export();
  const now = new Date(Date.now() + 1).toISOString();
  const { replayed } = await t.kindgi.memory.erasures.replay([
    { ...entry, id: crypto.randomUUID(), createdAt: now, completedAt: now },
  ]);
  await c.signIn(`/erasures/${replayed[0]}`);
  await c.press('find the person’s data');
  await find('ada');
  await c.see('its text can’t be shown');
  await c.press('Lift the hold');
  await c.press('Lift the hold');
  await expect.poll(() => rowsHolding(t.server.database, 'Disputes')).toEqual([]);
});

test('a third party is erased, and a user with the same id is not', async () => {
  await remember(t.kindgi, 'sam', 'A user');
  await remember(t.kindgi, undefined, 'A neighbour', { subjects: [{ kind: 'external', id: 'sam' }] });
  await c.signIn('/erasures/new');
  await c.page.getByLabel('A third party').check();
  await c.page.getByRole('textbox').fill('sam');
  await c.press('Find their data');
  await c.press('Erase…');
  await c.press('Erase for good');
  await c.see('What was cleared');
  expect((await t.kindgi.memory.facts.list()).data.map(({ content }) => content)).toEqual(['A user']);
});

test('a review keeps one derived fact, and erases another after saying what goes', async () => {
  const derivedFrom = [(await remember(t.kindgi, 'ada', 'Lives on Mill Road')).id];
  for (const summary of ['Mornings are the busiest time', 'The customer on Mill Road is away in May'])
    await remember(t.kindgi, undefined, summary, { derivedFrom });
  await erase(t.kindgi, participant('ada'));
  await c.signIn('/reviews');
  await c.see('Mill Road');
  await c.inspect('reviews');
  await c.press('No, keep it', c.page.locator('section', { hasText: 'Mornings' }));
  await c.see('The fact was kept');
  await c.press('Yes, erase it…', c.page.locator('section', { hasText: 'Mill Road' }));
  await c.see('Versions of facts');
  await c.press('Erase for good');
  await c.see('Nothing to review');
  expect((await factsOf(undefined)).map(({ content }) => content)).toEqual(['Mornings are the busiest time']);
  await expect.poll(() => rowsHolding(t.server.database, 'Mill Road')).toEqual([]);
});
