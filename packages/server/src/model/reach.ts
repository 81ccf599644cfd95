// What an erasure does to the model. It takes no notice of deletes and purges: neither may hide anything from it.
import { type Conversation, type Fact, isStored, type Model, type Name, type Run } from './records.ts';

const namesOf = (conversation?: Conversation): Name[] =>
  conversation ? [`conversation:${conversation.id}`, ...conversation.people] : [];

/** Adds to `found` until no other record `follows` from it. */
function closure<T>(records: T[], found: Set<T>, follows: (record: T, found: Set<T>) => unknown): Set<T> {
  const next = records.find((record) => !found.has(record) && follows(record, found));
  return next ? closure(records, found.add(next), follows) : found;
}

/**
 * The promise is "the rest of the tree, except the branches that serve someone else". It is plain for a branch that
 * names nobody else, which goes, and for another participant's, which stays. For those between, such as an unnamed
 * step above another's turn, the model takes the server's word, as `spared`, and holds it to all that follows.
 */
function reachedRuns(model: Model, name: Name, spared: Set<string>): Set<Run> {
  const runs = model.run;
  const theirs = [name, ...namesOf(model.conversation.find(({ id }) => name === `conversation:${id}`))];
  const others = ({ people }: Run): Name[] => people.filter((person) => !theirs.includes(person));
  const named = runs.filter((run) => [...run.people, ...namesOf(run.conversation)].includes(name));
  const isAnothers = (run: Run): boolean =>
    !run.erased && others(run).some((person) => person.startsWith('participant:'));
  const namesNoOther = (run: Run): boolean =>
    named.includes(run) || (others(run).length === 0 && !(run.message && name.startsWith('conversation:')));
  const isPlainBranch = (run: Run): boolean =>
    namesNoOther(run) && runs.filter(({ parent }) => parent === run).every(isPlainBranch);

  return closure(runs, new Set(named), (run, found) => {
    if ([...found].some(({ parent }) => parent === run) || (run.replayOf && found.has(run.replayOf)))
      return true;
    if (!run.parent || !found.has(run.parent) || isAnothers(run)) return false;
    return (namesNoOther(run.parent) && isPlainBranch(run)) || !spared.has(run.id);
  });
}

const reachedFacts = ({ memory }: Model, name: Name): Fact[] =>
  memory.filter(
    (fact) => !fact.erased && [`fact:${fact.id}`, ...fact.people, ...namesOf(fact.thread)].includes(name),
  );

/** Any of these refuses the erasure. */
export const heldFacts = (model: Model, name: Name): Fact[] =>
  reachedFacts(model, name).filter(({ held }) => held);

export function erase(model: Model, name: Name, spared: Set<string>): void {
  const runs = reachedRuns(model, name, spared);
  const facts = reachedFacts(model, name);
  const tainted = closure(
    model.memory.filter(({ erased }) => !erased),
    new Set(facts),
    ({ source, generatedBy }, found) =>
      (source && found.has(source)) || (generatedBy && !generatedBy.erased && runs.has(generatedBy)),
  );
  for (const fact of [...tainted].filter(isStored)) fact.inReview = true;

  const reached = [
    ...runs,
    ...facts,
    ...model.conversation.filter((conversation) => namesOf(conversation).includes(name)),
    ...[...model.judgment, ...model.artifact].filter(({ run }) => run && runs.has(run)),
  ];
  for (const record of reached) record.erased = true;
  // Their verdict on someone else's run stays, with its copy of that run.
  for (const judgment of model.judgment) if (judgment.people.includes(name)) judgment.words = [];
}
