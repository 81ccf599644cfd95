import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gathering } from './gathering.ts';

// The clock stands still, so a group that waits for its deadline never sets off.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const callers = (count) => Array.from({ length: count }, (_, index) => index);

function join(gathering, count) {
  for (const caller of callers(count)) gathering.join(caller);
}

/** A gathering that has just answered so many callers. */
async function afterCrowd(count) {
  const gathering = new Gathering();
  join(gathering, count);
  while (!gathering.isEmpty) for (const _ of await gathering.nextGroup()) gathering.leave();
  return gathering;
}

const soFar = (group) => Promise.race([group, new Promise((resolve) => setImmediate(setImmediate, resolve))]);

test('a burst waits for nobody, and goes in order: a few as one group, a crowd as two halves', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 64 }), async (count) => {
      const gathering = new Gathering();
      join(gathering, count);
      const groups = [];
      while (!gathering.isEmpty) groups.push(await gathering.nextGroup());
      expect(groups.flat()).toEqual(callers(count));
      expect(groups.map(({ length }) => length)).toEqual(
        count < 8 ? [count] : [count - (count >> 1), count >> 1],
      );
    }),
    { seed: 16 },
  ));

test('no group has more than 32', async () => {
  const gathering = new Gathering();
  join(gathering, 500);
  expect(await gathering.nextGroup()).toHaveLength(32);
});

test('after a crowd, a group sets off when half of it is back', async () => {
  const gathering = await afterCrowd(16);
  join(gathering, 7);
  const group = gathering.nextGroup();
  expect(await soFar(group)).toBeUndefined();
  join(gathering, 1);
  expect(await group).toHaveLength(8);
});

test('a caller whose crowd has gone waits 5 ms at most, and later on not at all', async () => {
  const gathering = await afterCrowd(16);
  gathering.join('straggler');
  const group = gathering.nextGroup();
  vi.advanceTimersByTime(5);
  expect(await group).toEqual(['straggler']);
  gathering.leave();

  vi.advanceTimersByTime(200);
  gathering.join('latecomer');
  expect(await gathering.nextGroup()).toEqual(['latecomer']);
});
