import type { Suite } from '../run.ts';

const suites: Suite[] = [{ name: 'docs', steps: [['npm run --silent build', 'docs']] }];

export default suites;
