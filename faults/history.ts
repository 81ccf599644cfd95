// What callers were told, and whether the database agrees at the end.
import type { MemoryErasure } from '@kindgi/sdk';

/** A turn or a fact. Its first write decides for the rest: they are erased with it, or stay with it. */
export interface Story {
  person: string;
  sentAt: number;
  firstAcknowledgedAt?: number;
  acknowledged: string[];
  refused: string[];
  /** It was deleted, so the last sweep must have purged it. */
  deleted?: boolean;
}

export interface FinishedErasure {
  person: string;
  erasure: MemoryErasure;
  seenCompletedAt: number;
}

export interface History {
  stories: Story[];
  erasures: FinishedErasure[];
}

export interface Verdict {
  kept: number;
  gone: number;
  /** Written while an erasure of their person completed, so that either is right. */
  undecided: number;
  faults: string[];
}

const MARK = /zq\d+w|person-\d+-id/g;

function fate(story: Story, erasures: FinishedErasure[]): 'kept' | 'gone' | 'undecided' {
  const { deleted, sentAt, firstAcknowledgedAt = -Infinity } = story;
  // The server's clock is this machine's too.
  const erased = erasures.some(({ erasure }) => firstAcknowledgedAt < Date.parse(erasure.completedAt ?? ''));
  if (deleted || erased) return 'gone';
  return erasures.every(({ seenCompletedAt }) => seenCompletedAt < sentAt) ? 'kept' : 'undecided';
}

/** `rows` are as `dump` gives them. */
export function judgeHistory({ stories, erasures }: History, rows: string[]): Verdict {
  const tablesOf = new Map<string, string[]>();
  for (const row of rows)
    for (const mark of new Set(row.match(MARK)))
      tablesOf.set(mark, [...(tablesOf.get(mark) ?? []), row.slice(0, row.indexOf(' '))]);

  const verdict: Verdict = { kept: 0, gone: 0, undecided: 0, faults: [] };
  const expectGone = (mark: string, what: string): void => {
    if (tablesOf.has(mark)) verdict.faults.push(`${what} ${mark} is still in ${tablesOf.get(mark)}`);
  };
  const forgotten = new Set(erasures.map(({ person }) => person));
  for (const story of stories) {
    const outcome = fate(
      story,
      erasures.filter(({ person }) => person === story.person),
    );
    verdict[outcome] += story.acknowledged.length;
    if (outcome !== 'gone' || story.deleted) forgotten.delete(story.person);
    if (outcome === 'undecided' && new Set(story.acknowledged.map((word) => tablesOf.has(word))).size > 1)
      verdict.faults.push(`Only some of ${story.acknowledged} were erased`);
    for (const word of story.refused) expectGone(word, 'The refused write');
    for (const word of story.acknowledged) {
      const tables = tablesOf.get(word) ?? [];
      if (outcome === 'gone') expectGone(word, story.deleted ? 'The purged word' : 'The erased word');
      if (outcome === 'kept' && tables.length === 0)
        verdict.faults.push(`The acknowledged write ${word} is lost`);
      if (new Set(tables).size < tables.length) verdict.faults.push(`${word} was stored twice, in ${tables}`);
    }
  }
  for (const person of forgotten) expectGone(person, 'The erased id');
  return verdict;
}
