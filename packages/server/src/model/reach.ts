// What an erasure does to the model. It takes no notice of deletes and purges: neither may hide anything from it.
import {
  type Conversation,
  type Fact,
  isStored,
  type Judgment,
  type Model,
  messagesThatRemain,
  type Name,
  namesOf,
  type Run,
  type Stored,
} from './records.ts';
import { reachedRuns, type Standing } from './tree.ts';

export interface Reach {
  name: Name;
  runs: Map<Run, Standing>;
  facts: Fact[];
  conversations: Conversation[];
  /** Written from their words, at any depth. */
  derived: Fact[];
}

export type Counts = Record<string, number>;

const reachedFacts = ({ memory }: Model, name: Name): Fact[] =>
  memory.filter(
    (fact) => !fact.erased && [`fact:${fact.id}`, ...fact.people, ...namesOf(fact.thread)].includes(name),
  );

/** Any of these refuses the erasure. */
export const heldFacts = (model: Model, name: Name): Fact[] =>
  reachedFacts(model, name).filter(({ held }) => held);

export function reachOf(model: Model, name: Name): Reach {
  const runs = reachedRuns(model, name);
  const facts = reachedFacts(model, name);
  const isDerived = ({ source, generatedBy, thread }: Fact): boolean =>
    [generatedBy, thread?.openedBy].some((run) => run && !run.erased && runs.has(run)) ||
    (!!source && (facts.includes(source) || isDerived(source)));
  const conversations = model.conversation.filter((conversation) => namesOf(conversation).includes(name));
  return { name, runs, facts, conversations, derived: model.memory.filter(isDerived) };
}

/** Returns those that were still stored. */
function eraseAll<T extends Stored>(records: T[]): T[] {
  const stored = records.filter(isStored);
  for (const record of records) record.erased = true;
  return stored;
}

/** A judge's verdict on someone else's run stays, with its copy of that run. Returns those that lost something. */
function clearJudgments(model: Model, { name, runs }: Reach): Judgment[] {
  const given = model.judgment.filter(({ people }) => people.includes(name));
  const ofRuns = eraseAll(model.judgment.filter(({ run }) => runs.has(run)));
  for (const judgment of given) Object.assign(judgment, { words: [], people: [] });
  return [...ofRuns, ...given.filter(({ purged }) => !purged)];
}

/** Clears these side by side, and gives the counts of each. What several reach, the first counts. */
export function clear(model: Model, reaches: Reach[], now: number): Counts[] {
  const countedJudgments = new Set<Judgment>();
  const erasedFacts = reaches.flatMap(({ facts }) => facts);

  return reaches.map((reach) => {
    const { name, runs: standings } = reach;
    const messages = messagesThatRemain(model).filter(
      ({ run, role }) => standings.has(run) && !(standings.get(run) === 'host' && role === 'user'),
    );
    const runs = eraseAll([...standings.keys()]);
    const suspended = runs.filter(({ endsAt }) => endsAt === undefined);
    for (const run of suspended) run.endsAt = now;
    for (const run of model.run) run.names = run.names.filter((other) => other !== name);
    for (const conversation of reach.conversations) conversation.people = [];

    const facts = eraseAll(reach.facts);
    const hidden = reach.derived.filter((fact) => isStored(fact) && !erasedFacts.includes(fact));
    for (const fact of hidden) fact.inReview = true;

    const judgedBefore = countedJudgments.size;
    for (const judgment of clearJudgments(model, reach)) countedJudgments.add(judgment);

    return {
      memory_facts: facts.length,
      memory_fact_revisions: facts.flatMap(({ words }) => words).length,
      memory_facts_review: hidden.length,
      agent_conversations: eraseAll(reach.conversations).length,
      conversation_recall: eraseAll(messages).length,
      kernel_runs: runs.length,
      kernel_runs_cancelled: suspended.length,
      kernel_waitpoints: suspended.length,
      kernel_journal_entries: runs.length,
      artifacts: eraseAll(model.artifact.filter(({ run }) => run && standings.has(run))).length,
      judgments: countedJudgments.size - judgedBefore,
    };
  });
}
