import { canRun, type Suite } from '../run.ts';

const EXAMPLES = '../../examples/python';
const BENCH = '../../bench/clients';

const commands = [
  `ruff check --config pyproject.toml . ${EXAMPLES} ${BENCH}`,
  `ruff format --config pyproject.toml --check . ${EXAMPLES} ${BENCH}`,
  `mypy src ${EXAMPLES} ${BENCH}`,
  'pytest',
];

const suites: Suite[] = [
  {
    name: 'python',
    missing: () => (canRun('uv --version') ? undefined : 'needs uv. Run `pip install uv`.'),
    steps: commands.map((command) => [`uv run --quiet ${command}`, 'packages/sdk-python']),
  },
];

export default suites;
