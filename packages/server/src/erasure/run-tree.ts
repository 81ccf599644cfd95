import type { ErasureSelectorKind, RunStatus } from '@kindgi/sdk/types';
import { type Name, splitName } from '../ties/names.ts';

export interface TreeRun {
  id: string;
  parentId?: string;
  status: RunStatus;
  finished: boolean;
  names: Name[];
  /** Its conversation was there before it, and so is not just a sub-agent's scratch pad. */
  joinedConversation: boolean;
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
  reached: TreeRun[];
  /** The reached runs that served the subject, and not just the flow around them. */
  own: TreeRun[];
  /** The reached runs that are someone else's. */
  hosts: TreeRun[];
  /** The reached runs that also serve someone else, themselves or below, from the root down. */
  shared: TreeRun[];
}

/**
 * - `own`: it names the subject, or works under a run that does.
 * - `common`: it names nobody, and may have been handed the subject's words by an ancestor that they share.
 * - `host`: someone else's run, with a run of the subject's below it. It holds what that run returned.
 * - `spared`: it serves someone else alone.
 */
type Standing = 'own' | 'common' | 'host' | 'spared';

const kindOf = (name: Name): ErasureSelectorKind => splitName(name).kind;

/** Parents before children, with no recursion: a chain can be deeper than the stack. */
function topDown(runs: TreeRun[]): TreeRun[] {
  const children = new Map<string | undefined, TreeRun[]>();
  for (const run of runs) children.get(run.parentId)?.push(run) ?? children.set(run.parentId, [run]);
  const ordered = [...(children.get(undefined) ?? [])];
  for (const run of ordered) for (const child of children.get(run.id) ?? []) ordered.push(child);
  return ordered;
}

/** The ids of the runs that pass the test, and of their ancestors. */
function atOrAbove(ordered: TreeRun[], test: (run: TreeRun) => boolean): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  for (const run of ordered.toReversed()) if (ids.has(run.id) || test(run)) ids.add(run.id).add(run.parentId);
  return ids;
}

/** Which runs of one tree an erasure reaches. */
export function reachInTree(runs: TreeRun[], { name, alias, alsoTheirs }: Subject): ReachedTree {
  const isSeed = (run: TreeRun): boolean => run.names.includes(name) || alsoTheirs.has(run.id);
  // Every agent's run has a conversation. One that it opened itself is nobody's, unless a conversation is being erased.
  const othersIn = (run: TreeRun): ErasureSelectorKind[] =>
    run.names
      .filter((some) => some !== name && some !== alias)
      .map(kindOf)
      .filter((kind) => kind !== 'conversation' || run.joinedConversation || kindOf(name) === kind);
  const namesOther = (run: TreeRun): boolean => othersIn(run).length > 0;

  const ordered = topDown(runs);
  const leadsToSeed = atOrAbove(ordered, isSeed);
  const leadsToOther = atOrAbove(ordered, namesOther);
  const standings = new Map<string | undefined, Standing>();
  // All that is done within a person's turn is done for them, whomever it is about, short of another's turn.
  const withinTurn = new Set<string | undefined>();
  const servesOther = (run: TreeRun, inTurn: boolean): boolean =>
    inTurn ? othersIn(run).includes('participant') : namesOther(run);

  function standingOf(run: TreeRun, parent: Standing | undefined): Standing {
    if (isSeed(run) || (parent === 'own' && !servesOther(run, withinTurn.has(run.parentId)))) return 'own';
    if (leadsToSeed.has(run.id)) return namesOther(run) ? 'host' : 'common';
    return parent === 'common' && !leadsToOther.has(run.id) ? 'common' : 'spared';
  }

  for (const run of ordered) {
    const standing = standingOf(run, standings.get(run.parentId));
    standings.set(run.id, standing);
    // An external subject has no turns.
    const isTurn = kindOf(name) !== 'external' && run.names.some((some) => kindOf(some) === 'conversation');
    if (standing === 'own' && (isTurn || withinTurn.has(run.parentId))) withinTurn.add(run.id);
  }

  const sharing = atOrAbove(
    ordered,
    (run) => standings.get(run.id) === 'spared' || servesOther(run, withinTurn.has(run.id)),
  );
  const reached = ordered.filter((run) => standings.get(run.id) !== 'spared');
  return {
    reached,
    own: reached.filter((run) => standings.get(run.id) === 'own'),
    hosts: reached.filter((run) => standings.get(run.id) === 'host'),
    shared: reached.filter((run) => sharing.has(run.id)),
  };
}

export const idsOf = (runs: TreeRun[]): string[] => runs.map(({ id }) => id);

export const unfinishedIn = ({ reached }: ReachedTree): TreeRun[] => reached.filter((run) => !run.finished);
