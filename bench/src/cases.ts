// The inputs on which each feature is timed.
import { randomBytes } from 'node:crypto';
import type { ErasureSelector, LedgerEntry } from '@kindgi/sdk';
import { v7 as newId } from 'uuid';
import { insertEvents } from '../../packages/server/src/audit/record.ts';
import type { Bodies, Feature } from './interfaces/interface.ts';
import { load } from './load.ts';
import type { Bench } from './measure.ts';
import { LARGE, makePerson, NOTHING, type Person, SMALL, scaled, sentence, vector } from './people.ts';
import { settle } from './stand.ts';

const RESULTS = 20;

export interface Case {
  job: string;
  feature: Feature;
  /** The amount that every answer must have. */
  expected: number;
  /** Sets up one sample, and gives its body. */
  prepare(): Promise<object> | object;
}

const caseOf = <F extends Feature>(
  job: string,
  feature: F,
  expected: number,
  prepare: () => Promise<Bodies[F]> | Bodies[F],
): Case => ({ job, feature, expected, prepare });

const messagesOf = ({ conversations }: Person): string[] => conversations.flatMap(({ messages }) => messages);
const selectorOf = ({ id }: Person): ErasureSelector => ({ subject: { kind: 'participant', id } });

/** A search for a word of these texts, and the number of its results. */
function searchIn(texts: string[]): [{ query: string; limit: number }, number] {
  // The loader stores words unstemmed, and the stemmer leaves those that end so.
  const query = texts.join(' ').match(/\w+[aou]\b/)?.[0] as string;
  const matches = texts.filter((text) => text.split(' ').includes(query));
  return [{ query, limit: RESULTS }, Math.min(RESULTS, matches.length)];
}

function readsOf(person: Person, size: string): Case[] {
  const scope = { participantId: person.id };
  const messages = messagesOf(person);
  const [inFacts, facts] = searchIn(person.facts.map(({ text }) => text));
  const [inMessages, recalled] = searchIn(messages);
  const nearest = () => ({ mode: 'semantic' as const, embedding: vector(), scope, limit: RESULTS });
  const selector = () => selectorOf(person);
  return [
    caseOf(`Keyword retrieval: ${size}`, 'retrieve', facts, () => ({
      mode: 'keyword' as const,
      ...inFacts,
      scope,
    })),
    caseOf(`Semantic retrieval: ${size}`, 'retrieve', Math.min(RESULTS, person.facts.length), nearest),
    caseOf(`Recall: ${size}`, 'recall', recalled, () => ({ ...inMessages, ...scope })),
    caseOf(`Preview: ${size}`, 'preview', messages.length, selector),
    caseOf(`Access export: ${size}`, 'export', messages.length, selector),
    caseOf(`Access export as a page: ${size}`, 'exportAsPage', messages.length, selector),
  ];
}

/** One result is asked for, since that many are known to be there. Every match is ranked all the same. */
function tenantSearches(known: Person): Case[] {
  const [inFacts] = searchIn(known.facts.map(({ text }) => text));
  const [inMessages] = searchIn(messagesOf(known));
  return [
    caseOf('Keyword retrieval: the whole tenant', 'retrieve', 1, () => ({
      mode: 'keyword' as const,
      ...inFacts,
      limit: 1,
    })),
    caseOf('Recall: the whole tenant', 'recall', 1, () => ({ ...inMessages, limit: 1 })),
  ];
}

async function evidence({ db, tenantId }: Bench, kind: string, length: number): Promise<Case> {
  const events = Array.from({ length }, () => ({
    tenantId,
    kind,
    actor: 'user:bench',
    now: new Date(),
    detail: { note: sentence() },
  }));
  await db.query(insertEvents(events));
  return caseOf(`Evidence export: ${length.toLocaleString('en')} events`, 'evidence', length, () => ({
    filter: { kind },
  }));
}

/** A scrub rewrites every table that the erasure searched, so what was erased matters only by its kind. */
function scrubs({ kindgi: { memory } }: Bench): Case[] {
  const scrubAfter = (what: string, selector: () => ErasureSelector): Case =>
    caseOf(`Scrub after erasing ${what}`, 'scrub', 1, async () => {
      await memory.erasures.scrub();
      await memory.erasures.wait((await memory.erasures.create(selector())).id);
      return {};
    });
  return [
    scrubAfter('a fact', () => ({ factId: newId() })),
    scrubAfter('a person', () => selectorOf(makePerson(NOTHING))),
  ];
}

/** The slowest ledger: the database has lost every entry, so each is looked for and put back. */
const replay = (model: LedgerEntry, length: number): Case =>
  caseOf(`Replay: ${length.toLocaleString('en')} entries`, 'replay', length, () => ({
    erasures: Array.from({ length }, () => ({
      ...model,
      id: newId(),
      selectorHmac: randomBytes(32).toString('hex'),
    })),
  }));

/** Replays come last, since they leave the ledger long. */
export async function loadCases(bench: Bench): Promise<Case[]> {
  const { kindgi, scale } = bench;
  const small = makePerson({ ...SMALL, vectors: true });
  const large = makePerson(scaled(LARGE, scale));
  // A scrub is not complete without it.
  if (bench.postgres)
    for (const step of ['alter system set wal_recycle = off', 'select pg_reload_conf()'])
      await bench.db.script(step);
  await load(bench, [small, large]);
  const exports = [
    await evidence(bench, 'hitl-decision', 100),
    await evidence(bench, 'guardrail-violation', 50_000 * scale),
  ];
  await settle(bench.db);
  const model = (await kindgi.memory.erasures.export()).find(
    ({ selectorKind }) => selectorKind === 'participant',
  ) as LedgerEntry;
  return [
    ...readsOf(small, 'a small person'),
    ...readsOf(large, 'a large person'),
    ...tenantSearches(large),
    ...exports,
    ...scrubs(bench),
    replay(model, 100),
    replay(model, 100_000 * scale),
  ];
}
