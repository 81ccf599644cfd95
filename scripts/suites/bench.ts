import { run, type Suite } from '../run.ts';
import { missingPostgres } from './typescript.ts';

const quick = (choice: string): boolean => run(`tsx bench/src/main.ts --quick --no-peers ${choice}`);

// The benchmark judges nothing here. This shows only that every job still runs and does its work, and that the
// embedded database can be measured.
const suites: Suite[] = [
  {
    name: 'bench',
    missing: missingPostgres,
    run: () => quick('--no-embedded') && quick('--no-postgres plain-sql turns'),
  },
];

export default suites;
