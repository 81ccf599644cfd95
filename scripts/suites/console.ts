import { findChromium } from '../../packages/console/test/chromium.ts';
import type { Suite } from '../run.ts';

const suites: Suite[] = [
  { name: 'console-types', steps: [['tsc', 'packages/console']] },
  {
    name: 'console',
    missing: () =>
      findChromium()
        ? undefined
        : 'needs Chromium. Run `apt-get install chromium`, or set KINDGI_TEST_CHROMIUM to the path of Chromium or Chrome.',
    steps: [['vitest run', 'packages/console']],
    aside: true,
  },
];

export default suites;
