// Runs every suite that this machine has the tools for. Arguments choose suites by name.
import { loadAll } from './paths.ts';
import type { Suite } from './run.ts';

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
for (const suite of all.filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  const missing = suite.missing?.();
  if (missing) {
    skipped.push(`${suite.name}: ${missing}`);
    continue;
  }
  console.log(`\n== ${suite.name}`);
  if (suite.run()) passed++;
  else failed.push(suite.name);
}

console.log(`\nsuites: ${passed} passed, ${failed.length} failed, ${skipped.length} skipped`);
for (const name of failed) console.log(`Failed: ${name}`);
for (const reason of skipped) console.log(`Skipped ${reason}`);
const skipIsFailure = process.env.CI === 'true' && skipped.length > 0;
if (skipIsFailure) console.log('With CI=true, a skip is a failure.');
process.exitCode = failed.length > 0 || skipIsFailure ? 1 : 0;
