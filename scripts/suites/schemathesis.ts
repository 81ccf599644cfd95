import { canRun, type Suite } from '../run.ts';

const suites: Suite[] = [
  {
    name: 'schemathesis',
    missing: () => (canRun('uvx --version') ? undefined : 'needs uv. Run `pip install uv`.'),
    steps: [['tsx faults/schemathesis.ts --seed=1 --phases=fuzzing --max-examples=5 --warnings=off']],
  },
];

export default suites;
