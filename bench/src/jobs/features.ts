import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import type { LedgerEntry } from '@kindgi/sdk';
import { v7 as newId } from 'uuid';
import { eraseWithSdk } from '../erase.ts';
import { load } from '../load.ts';
import { type Bench, interleave, type Job, type Row, timed } from '../measure.ts';
import { LARGE, makePerson, type Person, SMALL, scaled, vector } from '../people.ts';
import { settle } from '../stand.ts';

async function readsOf(
  { kindgi, rounds }: Bench,
  { id, facts, conversations }: Person,
  size: string,
): Promise<Row[]> {
  const scope = { participantId: id };
  const selector = { subject: { kind: 'participant' as const, id } };
  // The loader stores words unstemmed, and the stemmer leaves those that end so.
  const wordIn = (texts: string[]): string | undefined => texts.join(' ').match(/\w+[aou]\b/)?.[0];
  const inFacts = wordIn(facts.slice(0, 5).map(({ text }) => text));
  const inMessages = wordIn(conversations[0]?.messages ?? []);
  const finding = (search: () => Promise<unknown[]>) => () =>
    timed(async () => assert.notEqual((await search()).length, 0));
  const samples = await interleave(rounds, {
    'Keyword retrieval': finding(() => kindgi.memory.search({ mode: 'keyword', query: inFacts, scope })),
    'Semantic retrieval': finding(() =>
      kindgi.memory.search({ mode: 'semantic', embedding: vector(), scope }),
    ),
    Recall: finding(async () => (await kindgi.conversations.recall({ query: inMessages, ...scope })).results),
    Preview: () => timed(() => kindgi.memory.erasures.preview(selector)),
    'Access export': () =>
      timed(async () => {
        let records = 0;
        for await (const _ of await kindgi.memory.export(selector)) records++;
        assert.ok(records > 0);
      }),
  });
  return Object.entries(samples).map(([job, ours]) => ({ job: `${job}: a ${size} person`, ours }));
}

async function replay(bench: Bench, length: number): Promise<Row> {
  const { erasures } = bench.kindgi.memory;
  await eraseWithSdk(bench, makePerson({ ...SMALL, conversations: 0, facts: 0 }));
  const [model] = (await erasures.export()) as [LedgerEntry];
  const ledger = Array.from({ length }, () => ({
    ...model,
    id: newId(),
    selectorHmac: randomBytes(32).toString('hex'),
  }));
  const elapsed = await timed(async () =>
    assert.equal((await erasures.replay(ledger)).restored.length, length),
  );
  return { job: `Replay ${length} ledger entries`, ours: [elapsed] };
}

/** The features that have no peer, on small and large inputs. */
export const features: Job = async (bench) => {
  const { kindgi, scale } = bench;
  const small = makePerson({ ...SMALL, vectors: true });
  const large = makePerson(scaled(LARGE, scale));
  await load(bench, [small, large]);
  await settle(bench.db);
  const from = new Date().toISOString();
  const rows = [...(await readsOf(bench, small, 'small')), ...(await readsOf(bench, large, 'large'))];

  const query = small.facts[0]?.text;
  rows.push({
    job: 'Keyword retrieval: the whole tenant',
    ours: [await timed(() => kindgi.memory.search({ mode: 'keyword', query }))],
  });
  rows.push(await replay(bench, 100), await replay(bench, 100_000 * scale));
  await Promise.all(
    Array.from({ length: 20 }, async () => {
      for (let call = 0; call < 500 * scale; call++) await kindgi.identity.whoami();
    }),
  );
  rows.push({
    job: `Signed evidence export: ${10_000 * scale} events`,
    ours: [await timed(() => kindgi.compliance.evidence.export({ filter: { from } }))],
  });
  await eraseWithSdk(bench, large);
  rows.push({
    job: 'Scrub every table that erasures touched',
    ours: [await timed(() => kindgi.memory.erasures.scrub())],
  });
  return rows;
};
