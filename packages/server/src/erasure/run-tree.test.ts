import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachInTree } from './run-tree.ts';

const ADA = 'participant:ada';
const run = (id, parentId, ...names) => ({ id, parentId, names, status: 'completed', finished: true });
const reach = (runs, name = ADA) => reachInTree(runs, { name, alsoTheirs: new Set() });
const reachedIds = (runs, name) =>
  reach(runs, name)
    .reached.map(({ id }) => id)
    .sort();

test("a branch that serves someone else is spared whole, and the flow's other steps are reached", () => {
  const runs = [
    run('flow'),
    run('ada', 'flow', ADA),
    run('merge', 'flow'),
    run('branch', 'flow'),
    run('bo', 'branch', 'participant:bo'),
    run('tool', 'branch'),
  ];
  expect(reachedIds(runs)).toEqual(['ada', 'flow', 'merge']);
  expect(reach(runs).shared.map(({ id }) => id)).toEqual(['flow']);
});

test("work done in a participant's turn about an external subject is theirs, and shares nothing", () => {
  const runs = [
    run('ada', undefined, ADA, 'conversation:c', 'external:sam'),
    run('lookup', 'ada', 'external:sam'),
  ];
  expect(reachedIds(runs)).toEqual(['ada', 'lookup']);
  expect(reach(runs).shared).toEqual([]);
  expect(reach(runs, 'external:sam').shared).toHaveLength(1);
});

test('a chain deeper than the stack is walked', () => {
  const runs = Array.from({ length: 50_000 }, (_, depth) =>
    run(`r${depth}`, depth ? `r${depth - 1}` : undefined),
  );
  runs.at(-1).names = [ADA];
  expect(reach(runs).reached).toHaveLength(50_000);
});

const trees = fc
  .array(fc.tuple(fc.nat(), fc.constantFrom([], [], [ADA], ['participant:bo'], [ADA, 'participant:bo'])), {
    minLength: 1,
    maxLength: 25,
  })
  .map((nodes) =>
    nodes.map(([pick, names], index) => run(`r${index}`, index ? `r${pick % index}` : undefined, ...names)),
  )
  .filter((runs) => runs.some(({ names }) => names.includes(ADA)));

test("in any tree: their runs and those runs' ancestors are reached, and another's run only as such an ancestor", () => {
  fc.assert(
    fc.property(trees, (runs) => {
      const reached = reachedIds(runs);
      const line = (id) => (id ? [id, ...line(runs.find((some) => some.id === id).parentId)] : []);
      const above = runs.filter(({ names }) => names.includes(ADA)).flatMap(({ id }) => line(id));
      expect(reached).toEqual(expect.arrayContaining(above));
      const others = runs.filter(({ id, names }) => names.length > 0 && !above.includes(id));
      expect(reached.filter((id) => others.some((other) => line(id).includes(other.id)))).toEqual([]);
      if (!runs.some(({ names }) => names.includes('participant:bo')))
        expect(reached).toHaveLength(runs.length);
      expect(reachedIds(runs.toReversed())).toEqual(reached);
    }),
    { seed: 2027, numRuns: 500 },
  );
});
