import type { Suite } from '../run.ts';
import { missingPostgres } from './typescript.ts';

// The benchmark judges nothing here. This shows only that every job still runs and does its work.
const suites: Suite[] = [
  { name: 'bench', missing: missingPostgres, steps: [['tsx bench/src/main.ts --quick --no-peers']] },
];

export default suites;
