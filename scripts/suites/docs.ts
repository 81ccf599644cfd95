import { run, type Suite } from '../run.ts';

const suites: Suite[] = [{ name: 'docs', run: () => run('npm run --silent build', 'docs') }];

export default suites;
