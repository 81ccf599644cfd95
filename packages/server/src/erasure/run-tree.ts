import type { RunStatus } from '@kindgi/sdk/types';
import type { Name } from '../ties/names.ts';

export interface TreeRun {
  id: string;
  parentId?: string;
  status: RunStatus;
  finished: boolean;
  names: Name[];
}

/** Whose runs are wanted. */
export interface Subject {
  name: Name;
  /** For a conversation, its participant, who is not "someone else". */
  alias?: Name;
  /** Runs that are theirs though they don't name them: the replays of reached runs. */
  alsoTheirs: ReadonlySet<string>;
}

export interface ReachedTree {
  root: TreeRun;
  reached: TreeRun[];
  /** It also serves someone else. */
  shared: boolean;
}

/**
 * - `own`: it names the subject, or works under a run that does.
 * - `common`: it names nobody, and may have been handed the subject's words by an ancestor that they share.
 * - `host`: someone else's run, with a run of the subject's below it. It holds what that run returned.
 * - `spared`: it serves someone else alone.
 */
type Standing = 'own' | 'common' | 'host' | 'spared';

/** Which runs of one tree an erasure reaches. */
export function reachInTree(runs: TreeRun[], { name, alias, alsoTheirs }: Subject): ReachedTree {
  const kindOf = (some: Name): string => some.slice(0, some.indexOf(':'));
  const otherKinds = (run: TreeRun): string[] =>
    run.names.filter((some) => some !== name && some !== alias).map(kindOf);
  const isSeed = (run: TreeRun): boolean => run.names.includes(name) || alsoTheirs.has(run.id);
  // Every agent's run has a conversation, so one counts as someone else's only when a conversation is being erased.
  const namesOther = (run: TreeRun): boolean =>
    otherKinds(run).some((kind) => kind !== 'conversation' || kindOf(name) === kind);
  // Work done for a participant about an external subject is still that participant's.
  const servesOther = (run: TreeRun): boolean =>
    otherKinds(run).some((kind) => kind === 'participant' || (kind === 'external' && kindOf(name) === kind));

  const children = new Map<string | undefined, TreeRun[]>();
  for (const run of runs) children.get(run.parentId)?.push(run) ?? children.set(run.parentId, [run]);
  // Parents before children, with no recursion: a chain can be deeper than the stack.
  const ordered = [...(children.get(undefined) ?? [])];
  for (const run of ordered) for (const child of children.get(run.id) ?? []) ordered.push(child);

  const aboveSeed = new Set<string | undefined>();
  const aboveOther = new Set<string | undefined>();
  for (const run of ordered.toReversed()) {
    if (isSeed(run) || aboveSeed.has(run.id)) aboveSeed.add(run.parentId);
    if (namesOther(run) || aboveOther.has(run.id)) aboveOther.add(run.parentId);
  }

  function standingOf(run: TreeRun, parent: Standing | undefined): Standing {
    if (isSeed(run) || (parent === 'own' && !servesOther(run))) return 'own';
    if (aboveSeed.has(run.id)) return namesOther(run) ? 'host' : 'common';
    return parent === 'common' && !namesOther(run) && !aboveOther.has(run.id) ? 'common' : 'spared';
  }

  const standings = new Map<string | undefined, Standing>();
  for (const run of ordered) standings.set(run.id, standingOf(run, standings.get(run.parentId)));
  return {
    root: ordered[0] as TreeRun,
    reached: ordered.filter((run) => standings.get(run.id) !== 'spared'),
    shared: ordered.some(
      (run) => servesOther(run) || ['host', 'spared'].includes(standings.get(run.id) as Standing),
    ),
  };
}
