import { existsSync } from 'node:fs';
import type { KindgiClient, LedgerEntry, ReplayErasuresResult, UnmatchedErasure } from '@kindgi/sdk';
import { SLOW_CALL } from '../core/connection.ts';
import { Failure, UsageError } from '../core/failure.ts';
import { readJsonFile, saveJson } from '../core/files.ts';
import { tell } from '../core/output.ts';
import { follow, whyUnfinished } from './follow.ts';

const CAUSES: Record<string, string> = {
  'no-keyed-hash': 'made while the server had no ledger key; erase those people again by their ids',
  'unknown-key':
    "made with another ledger key or in another tenant; start the server with that key, and use that tenant's token",
} satisfies Record<UnmatchedErasure['reason'], string>;

/** Takes `{"erasures": […]}`, `{"data": […]}` or a bare array. The server checks the entries. */
export function readLedger(path: string): LedgerEntry[] {
  const file = readJsonFile(path);
  if (Array.isArray(file)) return file;
  const { erasures, data, hasMore } = (file ?? {}) as Record<string, unknown>;
  if (hasMore !== undefined)
    throw new UsageError(
      `${path} is a page of a list, with no keyed hashes. A ledger comes from \`export\`.`,
    );
  const [entries, ...others] = [erasures, data].filter((value) => value !== undefined);
  if (Array.isArray(entries) && others.length === 0) return entries;
  throw new UsageError(`${path} is not a ledger: it must hold one array, bare or as "erasures" or "data".`);
}

function entriesMissingFrom(erasures: LedgerEntry[], path: string): number {
  const ids = new Set(erasures.map(({ id }) => id));
  try {
    return readLedger(path).filter((entry) => !ids.has(entry?.id)).length;
  } catch (error) {
    if (error instanceof UsageError) return 0;
    throw error;
  }
}

export function writeLedger(path: string, erasures: LedgerEntry[], force = false): void {
  // A scheduled export that runs between a restore and its replay would destroy the only record of those erasures.
  const missing = existsSync(path) && !force ? entriesMissingFrom(erasures, path) : 0;
  if (missing > 0) {
    throw new Failure(
      'ledger-ahead',
      `${path} holds erasures that the server lacks (${missing}), as after a restore. Replay it first, or pass --force to lose them.`,
    );
  }
  saveJson(path, { erasures });
}

function describeUnmatched(unmatched: UnmatchedErasure[]): string[] {
  return [...new Set(unmatched.map(({ reason }) => reason))].map((reason) => {
    const count = unmatched.filter((entry) => entry.reason === reason).length;
    return `${count} ${reason}${CAUSES[reason] ? ` (${CAUSES[reason]})` : ''}`;
  });
}

/** Replays a ledger, and succeeds only once every entry is accounted for and cleared. */
export async function replayLedger(
  kindgi: KindgiClient,
  entries: LedgerEntry[],
  progress: (line: string) => void,
  deadline?: AbortSignal,
): Promise<ReplayErasuresResult> {
  const result = await kindgi.memory.erasures.replay(entries, SLOW_CALL);
  const { replayed, restored, unmatched } = result;
  progress(
    `Ledger: ${replayed.length} to clear again, ${restored.length} with nothing to clear, ${unmatched.length} unmatched`,
  );

  let unfinished = 0;
  let reportedAt = Date.now();
  for (const [done, id] of replayed.entries()) {
    if (Date.now() - reportedAt >= 1000) {
      progress(`  ${done} of ${replayed.length}`);
      reportedAt = Date.now();
    }
    const erasure = await follow(kindgi, id, deadline);
    if (erasure.status === 'completed') continue;
    unfinished++;
    tell(whyUnfinished(erasure).message);
  }

  if (unmatched.length > 0)
    throw new Failure(
      'unmatched',
      `Some erasures were not replayed: ${describeUnmatched(unmatched).join(', ')}.`,
      result,
    );
  if (unfinished > 0)
    throw new Failure(
      'unfinished',
      `${unfinished} of ${replayed.length} replayed erasures did not complete.`,
      result,
    );
  return result;
}
