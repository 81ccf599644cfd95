import type { Suite } from '../run.ts';

const suites: Suite[] = [
  { name: 'contract', steps: [['redocly lint openapi.yaml --format=stylish']] },
  { name: 'generated', steps: [['tsx scripts/generate.ts --check']] },
  { name: 'lint', steps: [['biome check --error-on-warnings .']] },
  { name: 'types', steps: [['tsc']] },
];

export default suites;
