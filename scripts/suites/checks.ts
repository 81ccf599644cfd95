import { run, type Suite } from '../run.ts';

const suites: Suite[] = [
  { name: 'contract', run: () => run('redocly lint openapi.yaml --format=stylish') },
  { name: 'generated', run: () => run('tsx scripts/generate.ts --check') },
  { name: 'lint', run: () => run('biome check --error-on-warnings .') },
  { name: 'types', run: () => run('tsc') },
];

export default suites;
