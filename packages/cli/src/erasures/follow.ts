import type { KindgiClient, MemoryErasure } from '@kindgi/sdk';
import type { Context } from '../core/command.ts';
import { Failure, UsageError } from '../core/failure.ts';
import { toggle, wholeNumber } from '../core/flags.ts';

const HELD = 'not-yet:legal-hold';
/** Timers overflow at about 25 days. */
const LONGEST_TIMEOUT_SECONDS = 24 * 86_400;

export const waitFlags = {
  wait: toggle('--wait', 'follow it to its end; exit 0 only if it completes'),
  timeout: wholeNumber('--timeout <seconds>', 'stop waiting after this long', LONGEST_TIMEOUT_SECONDS),
};

export const deadlineIn = (seconds?: number): AbortSignal | undefined =>
  seconds === undefined ? undefined : AbortSignal.timeout(seconds * 1000);

/** Follows an erasure until it ends, waits on something that can last days, or the deadline passes. */
export async function follow(
  kindgi: KindgiClient,
  id: string,
  deadline?: AbortSignal,
  onChange?: (erasure: MemoryErasure) => void,
): Promise<MemoryErasure> {
  const { erasures } = kindgi.memory;
  const held = new AbortController();
  const signal = AbortSignal.any(deadline ? [deadline, held.signal] : [held.signal]);
  let latest: MemoryErasure | undefined;
  const onProgress = (erasure: MemoryErasure): void => {
    latest = erasure;
    onChange?.(erasure);
    if (erasure.lastError === HELD) held.abort();
  };
  try {
    return await erasures.wait(id, { onProgress, signal });
  } catch (error) {
    if (latest?.status === 'failed') return latest;
    if (!signal.aborted) throw error;
  }
  if (deadline?.aborted) return erasures.get(id);
  // A hold that was just lifted still shows until the server has looked again.
  const erasure = await erasures.get(id, { waitSeconds: 1 });
  return erasure.lastError === HELD ? erasure : follow(kindgi, id, deadline, onChange);
}

/** Why an erasure is not `completed`, and what to do about it. */
export function whyUnfinished({ id, status, phase, lastError, waitingOn }: MemoryErasure): {
  tag: string;
  message: string;
} {
  const resume = `kindgi memory erasures resume ${id}`;
  if (status === 'failed')
    return { tag: 'erasure-failed', message: `Erasure ${id} failed (${lastError}). To try again: ${resume}` };
  if (lastError === HELD)
    return {
      tag: 'legal-hold',
      message: `Erasure ${id} waits for a fact under legal hold. Once it is released: ${resume}`,
    };
  if (status === 'waiting-on-run') {
    const until = waitingOn?.until ? `, until ${waitingOn.until} at most` : '';
    return {
      tag: status,
      message: `Erasure ${id} waits for run ${waitingOn?.runId}, which also serves other people${until}. To cancel that run now: ${resume} --force`,
    };
  }
  return {
    tag: 'timeout',
    message: `Erasure ${id} is still ${status}, in phase ${phase}. It goes on in the server.`,
  };
}

export const storesWithRows = (counts: Record<string, number>): string[] =>
  Object.entries(counts).flatMap(([store, count]) => (count ? `${store} ${count}` : []));

function describe({ status, phase, lastError, counts }: MemoryErasure): string {
  const cleared = storesWithRows(counts);
  const state = [status, ...(lastError ? [lastError] : [])].join(', ');
  return `  ${phase} (${state})${cleared.length ? `: ${cleared.join(', ')}` : ''}`;
}

/** Makes a call that answers with an erasure, and with `--wait` follows that erasure in view. */
export async function callAndWait(
  { kindgi, flags, progress }: Context<typeof waitFlags>,
  call: (erasures: KindgiClient['memory']['erasures']) => Promise<MemoryErasure & { warnings?: unknown }>,
): Promise<MemoryErasure> {
  if (!flags.wait && flags.timeout !== undefined) throw new UsageError('--timeout goes with --wait.');
  const first = await call(kindgi.memory.erasures);
  if (!flags.wait) return first;

  progress(`Erasure ${first.id}`);
  let shown = '';
  const show = (erasure: MemoryErasure): void => {
    const line = describe(erasure);
    if (line !== shown) progress(line);
    shown = line;
  };
  show(first);
  const last = {
    ...(await follow(kindgi, first.id, deadlineIn(flags.timeout), show)),
    warnings: first.warnings,
  };
  if (last.status !== 'completed') {
    const { tag, message } = whyUnfinished(last);
    throw new Failure(tag, message, last);
  }
  if (!Object.values(last.counts).some(Boolean))
    progress(
      `Nothing matched: the server held no record of that ${last.selectorKind}. Ids are compared exactly.`,
    );
  return last;
}
