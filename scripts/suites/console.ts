import { findChromium } from '../../packages/console/test/chromium.ts';
import { run, type Suite } from '../run.ts';

const suites: Suite[] = [
  { name: 'console-types', run: () => run('tsc', 'packages/console') },
  {
    name: 'console',
    missing: () =>
      findChromium()
        ? undefined
        : 'needs Chromium. Run `apt-get install chromium`, or set KINDGI_TEST_CHROMIUM to the path of Chromium or Chrome.',
    run: () => run('vitest run', 'packages/console'),
  },
];

export default suites;
