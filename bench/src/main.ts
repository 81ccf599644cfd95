// Usage: npm run bench -- [--quick] [--no-peers] [--no-embedded] [--no-postgres] [job ...]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { sql } from '../../packages/server/src/db/sql.ts';
import { fillBackground } from './background.ts';
import { JOBS } from './jobs/index.ts';
import type { Bench } from './measure.ts';
import { format, HEADER } from './report.ts';
import { embeddedStand, postgresStand, type Stand } from './stand.ts';

const flag = { type: 'boolean', default: false } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: flag, 'no-peers': flag, 'no-embedded': flag, 'no-postgres': flag },
});
const unknown = positionals.find((name) => !(name in JOBS));
if (unknown) throw new Error(`There is no job "${unknown}". There are: ${Object.keys(JOBS).join(', ')}.`);

async function runOn(title: string, stand: Stand): Promise<void> {
  const bench: Bench = {
    ...stand,
    scale: values.quick ? 0.01 : 1,
    rounds: values.quick ? 1 : 5,
    withPeers: !values['no-peers'],
  };
  try {
    const { version } = await stand.db.one<{ version: string }>(
      sql`select current_setting('server_version') as version`,
    );
    console.log(`\n${title} ${version}\n\n${HEADER}`);
    for (const [name, job] of Object.entries(JOBS)) {
      if (positionals.length > 0 && !positionals.includes(name)) continue;
      // That job fills the background itself, measuring as it goes.
      if (name !== 'more-rows') await fillBackground(bench, 1_000_000);
      for (const row of await job(bench)) console.log(format(row));
    }
  } finally {
    await stand.stop();
  }
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
if (!values['no-postgres']) await runOn('PostgreSQL', await postgresStand());
if (!values['no-embedded']) await runOn('Embedded PostgreSQL', await embeddedStand());
