import { canRun, type Suite } from '../run.ts';

const suites: Suite[] = [
  {
    name: 'packaging',
    missing: () => (canRun('git rev-parse --git-dir') ? undefined : 'needs git, and a clone made with it.'),
    steps: [['vitest run', 'packaging']],
  },
];

export default suites;
