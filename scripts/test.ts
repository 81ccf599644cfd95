// Runs every suite that this machine has the tools for. Arguments choose suites by name.
import { loadAll } from './paths.ts';
import { runAside, type Suite } from './run.ts';

const chosen = process.argv.slice(2);
const all = (await loadAll<Suite[]>('suites')).flat();
const unknown = chosen.find((name) => !all.some((suite) => suite.name === name));
if (unknown) {
  console.error(`There is no suite "${unknown}". There are: ${all.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

const failed: string[] = [];
const skipped: string[] = [];
let passed = 0;

const wanted = all.filter(({ name }) => chosen.length === 0 || chosen.includes(name));
// Most suites keep one core busy, or wait for a registry, so two lanes end sooner than one.
const lanes = [wanted.filter(({ aside }) => !aside), wanted.filter(({ aside }) => aside)];

async function passes({ name, steps }: Suite): Promise<boolean> {
  console.log(`\n== ${name}`);
  let isPassing = true;
  for (const step of steps) isPassing &&= await runAside(...step);
  console.log(`== ${name} ${isPassing ? 'passed' : 'failed'}`);
  return isPassing;
}

async function runLane(suites: Suite[]): Promise<void> {
  for (const suite of suites) {
    const missing = suite.missing?.();
    if (missing) skipped.push(`${suite.name}: ${missing}`);
    else if (await passes(suite)) passed++;
    else failed.push(suite.name);
  }
}

await Promise.all(lanes.map(runLane));

console.log(`\nsuites: ${passed} passed, ${failed.length} failed, ${skipped.length} skipped`);
for (const name of failed) console.log(`Failed: ${name}`);
for (const reason of skipped) console.log(`Skipped ${reason}`);
const skipIsFailure = process.env.CI === 'true' && skipped.length > 0;
if (skipIsFailure) console.log('With CI=true, a skip is a failure.');
process.exitCode = failed.length > 0 || skipIsFailure ? 1 : 0;
