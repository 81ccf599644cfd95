import type { Suite } from '../../../scripts/run.ts';
import consoleSuites from '../../../scripts/suites/console.ts';
import javaSuites from '../../../scripts/suites/java.ts';
import pythonSuites from '../../../scripts/suites/python.ts';
import type { Stand } from '../stand.ts';
import { openCli } from './cli.ts';
import { openConsole } from './console.ts';
import { openHttp, openTypescript } from './in-node.ts';
import type { Interface, Open } from './interface.ts';
import { openJava, openPython } from './other-languages.ts';

/** An interface needs the tools that its tests do. */
const INTERFACES: [name: string, open: Open, tests?: Suite[]][] = [
  ['HTTP', openHttp],
  ['TypeScript', openTypescript],
  ['Python', openPython, pythonSuites],
  ['Java', openJava, javaSuites],
  ['CLI', openCli],
  ['Console', openConsole, consoleSuites],
];

let usedBefore = false;

/** Runs `use` with every interface that this machine has the tools for, by name. */
export async function withInterfaces(
  stand: Stand,
  folder: string,
  use: (interfaces: Map<string, Interface>) => Promise<void>,
): Promise<void> {
  const opened = new Map<string, Interface>();
  // A client adds the same to either database's time, so the second of a run gets only the two that start no program.
  const wanted = usedBefore ? INTERFACES.slice(0, 2) : INTERFACES;
  usedBefore = true;
  try {
    for (const [name, open, tests = []] of wanted) {
      const [missing] = tests.flatMap((suite) => suite.missing?.() ?? []);
      if (missing) console.error(`${name} is left out: it ${missing}`);
      else opened.set(name, await open(stand, folder));
    }
    await use(opened);
  } finally {
    for (const each of opened.values()) await each.close?.();
  }
}
