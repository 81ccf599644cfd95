// Which runs an erasure reaches, written from the table under "Run trees" in docs/erasing.md.
import type { Model, Name, Run } from './records.ts';

/** `host` is someone else's run above one of theirs. `common` names nobody else. */
export type Standing = 'theirs' | 'host' | 'common';

const isA = (kind: string, name: Name): boolean => name.startsWith(`${kind}:`);

function standingsGiven(model: Model, name: Name, replays: Set<Run>): Map<Run, Standing> {
  const ownParticipant = model.conversation.find(({ id }) => name === `conversation:${id}`)?.people ?? [];
  const others = (run: Run): Name[] =>
    run.names.filter((other) => other !== name && !ownParticipant.includes(other));
  const namesAnotherParticipant = (run: Run): boolean =>
    others(run).some((other) => isA('participant', other));
  const namesAnother = (run: Run): boolean =>
    others(run).some((other) => !isA('conversation', other) || run.joined || isA('conversation', name));
  const atOrBelow = (run: Run, test: (run: Run) => boolean): boolean =>
    test(run) || model.run.some((child) => child.parent === run && atOrBelow(child, test));

  const isSeed = (run: Run): boolean => run.names.includes(name) || replays.has(run);
  const isWithinTurn = ({ parent }: Run): boolean =>
    !!parent &&
    !isA('external', name) &&
    isTheirs(parent) &&
    (parent.names.some((some) => isA('conversation', some)) || isWithinTurn(parent));
  const isTheirs = (run: Run): boolean =>
    isSeed(run) ||
    (!!run.parent &&
      isTheirs(run.parent) &&
      !(isWithinTurn(run) ? namesAnotherParticipant(run) : namesAnother(run)));

  const standings = new Map<Run | undefined, Standing>();
  // A parent is older than its children, so it is decided first.
  for (const run of model.run) {
    if (isTheirs(run)) standings.set(run, 'theirs');
    else if (atOrBelow(run, isSeed)) standings.set(run, namesAnother(run) ? 'host' : 'common');
    else if (standings.get(run.parent) === 'common' && !atOrBelow(run, namesAnother))
      standings.set(run, 'common');
  }
  return standings as Map<Run, Standing>;
}

export function reachedRuns(model: Model, name: Name, replays = new Set<Run>()): Map<Run, Standing> {
  const reached = standingsGiven(model, name, replays);
  const all = new Set(model.run.filter(({ replayOf }) => replayOf && reached.has(replayOf)));
  return all.size > replays.size ? reachedRuns(model, name, all) : reached;
}
