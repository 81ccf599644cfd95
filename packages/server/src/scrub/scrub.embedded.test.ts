import { expect, test } from 'vitest';
import { erase, participant, refusal, remember } from '../../testing/actions.ts';
import { clientFor, useServer } from '../../testing/harness.ts';
import { plant } from '../../testing/plant.ts';
import { spawnServer } from '../../testing/process.ts';
import { filesHolding, ownerOf, uniqueWord } from '../../testing/proof.ts';
import { MINUTE } from '../clock.ts';

const t = useServer();
const onDisk = (...needles) => filesHolding(t.environment.KINDGI_DATA_DIR, ...needles);

async function plantPerson() {
  const [id, word] = [uniqueWord(), uniqueWord()];
  await plant({ kindgi: t.kindgi, apiUrl: t.server.apiUrl, participantId: id, text: `${word} ${id}` });
  return [id, word];
}

test("after a stop, no byte of the data folder holds the person's words or id, and another's are there", async () => {
  const [ada, bob] = [await plantPerson(), await plantPerson()];
  await t.server.database.script('analyze; checkpoint');
  const { id } = await erase(t.kindgi, participant(ada[0]));
  expect(onDisk(...ada)).not.toEqual([]);

  await t.server.stop();
  expect(onDisk(...ada)).toEqual([]);
  for (const needle of bob) expect(onDisk(needle)).not.toEqual([]);
  await t.restart();
  const { scrubbedAt } = await t.kindgi.memory.erasures.get(id);
  const { bundle } = await t.kindgi.memory.erasures.receipt(id);
  expect(JSON.parse(atob(bundle)).disk).toEqual({ state: 'scrubbed', scrubbedAt });
});

test('a scrub that is owed survives kill -9, and runs once the server is idle', async () => {
  const erased = uniqueWord();
  await remember(t.kindgi, erased, erased);
  await t.server.stop();
  const doomed = await spawnServer({ ...t.environment, KINDGI_API_PORT: '0' });
  const { id } = await erase(clientFor(doomed.apiUrl, t.token), participant(erased)).finally(doomed.kill);
  expect(onDisk(erased)).not.toEqual([]);

  await t.restart();
  // A busy server is left alone.
  for (let minutes = 0; minutes < 3; minutes++) {
    expect((await t.kindgi.memory.erasures.get(id)).scrubbedAt).toBeUndefined();
    await t.advance(MINUTE);
  }
  await t.advance(MINUTE);
  expect(onDisk(erased)).toEqual([]);
  expect((await t.kindgi.memory.erasures.get(id)).scrubbedAt).toBeDefined();
});

test('what a sweep purges is scrubbed too, and only its tables are rewritten', async () => {
  const { kindgi } = t;
  const word = uniqueWord();
  await ownerOf(t).memory.erasures.scrub();
  await kindgi.memory.facts.delete((await remember(kindgi, word, word)).id);
  await kindgi.policies.publish({
    id: 'memory',
    version: '1.0.0',
    kind: 'retention',
    spec: { v: 1, doc: { domain: 'memory', graceSeconds: 0, mode: 'purge' } },
  });
  expect((await kindgi.doctor.report()).scrub).toMatchObject({ mode: 'automatic', owed: false });
  await kindgi.retention.sweep({ domain: 'memory' });
  expect(onDisk(word)).not.toEqual([]);

  const { rewritten } = await ownerOf(t).memory.erasures.scrub();
  expect(rewritten).toContain('memory_fact_revisions');
  expect(rewritten).not.toContain('conversation_messages');
  expect(onDisk(word)).toEqual([]);
  expect(await ownerOf(t).memory.erasures.scrub()).toMatchObject({ complete: true, rewritten: [] });
});

test("another tenant's admin can't lock everyone's tables", async () => {
  expect(await refusal(t.kindgi.memory.erasures.scrub())).toBe('403 permission-denied');
});
