import { setImmediate } from 'node:timers/promises';

/**
 * Items that arrive while `work` is busy go to its next call together, so that many callers share one round trip or
 * one sync. Each gets the outcome of a call that began after it asked, never of an earlier one.
 */
export function grouped<Item, Result>(
  work: (items: Item[]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  let waiting: Item[] = [];
  let next: Promise<unknown> = Promise.resolve();
  const takeWaiting = async (): Promise<Result> => {
    // Requests that have arrived already get their turn first, and join.
    await setImmediate();
    const items = waiting;
    waiting = [];
    return work(items);
  };
  return (item) => {
    if (waiting.push(item) === 1) next = next.then(takeWaiting, takeWaiting);
    return next as Promise<Result>;
  };
}
