// The fault run. docs/faults.md says what it does and how to read it.
import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Caller, createCaller } from './caller.ts';
import { judgeHistory } from './history.ts';
import { runLoad } from './load.ts';
import { DATABASES, type Stand, withStand } from './stand.ts';

const KILLS_PER_RESTART = 10;
const OUTAGE_MS = 1000;
const PATIENCE_MS = 15_000;

const { values } = parseArgs({
  options: {
    database: { type: 'string', default: 'postgres' },
    kills: { type: 'string', default: '100' },
    minutes: { type: 'string', default: '15' },
  },
});
const database = DATABASES.find((kind) => kind === values.database);
if (!database || ![values.kills, values.minutes].every((count) => /^[1-9]\d{0,3}$/.test(count))) {
  console.error(`Usage: npm run faults -- [--database=${DATABASES.join('|')}] [--kills=100] [--minutes=15]`);
  process.exit(2);
}
const kills = Number(values.kills);

const deadline = new AbortController();
process.once('SIGINT', () => deadline.abort(new Error('Interrupted.')));
setTimeout(Number(values.minutes) * 60_000, undefined, { ref: false }).then(() =>
  deadline.abort(new Error(`Not finished after ${values.minutes} minutes: a call or an erasure is stuck.`)),
);

/** The status of one plain read on each replica, with `+` if it says when to try again. */
const probe = ({ replicas, token }: Stand): Promise<string[]> =>
  Promise.all(
    replicas.map(({ apiUrl }) =>
      fetch(`${apiUrl}/v1/memory/facts?limit=1`, {
        headers: { authorization: `Bearer ${token}` },
        signal: AbortSignal.timeout(PATIENCE_MS),
      }).then(
        ({ status, headers }) => `${status}${headers.has('retry-after') ? '+' : ''}`,
        () => 'no answer',
      ),
    ),
  );

async function restartDatabase(stand: Stand, { faults }: Caller, mode: 'fast' | 'immediate'): Promise<void> {
  await stand.postgres?.stop(mode);
  const [answers] = await Promise.all([probe(stand), setTimeout(OUTAGE_MS)]);
  for (const answer of answers.filter((status) => status !== '503+'))
    faults.push(`With the database down, a read got ${answer}, and not 503 with Retry-After`);
  stand.postgres?.start();
  // The replicas must come back by themselves, not by being killed next.
  while ((await probe(stand)).some((status) => status !== '200')) await setTimeout(100, undefined, deadline);
}

/** Returns how often it restarted the database. */
async function causeFaults(stand: Stand, caller: Caller): Promise<number> {
  let restarts = 0;
  for (let kill = 1; kill <= kills; kill++) {
    // By progress and not by time, so that on a slow machine too there is work to cut short.
    const due = (caller.tries[201] ?? 0) + randomInt(5, 40);
    while ((caller.tries[201] ?? 0) < due) await setTimeout(randomInt(5, 50), undefined, deadline);
    await stand.replace(randomInt(stand.replicas.length));
    if (kill % KILLS_PER_RESTART > 0 && kill < kills) continue;
    if (stand.postgres) await restartDatabase(stand, caller, restarts++ % 2 ? 'fast' : 'immediate');
    console.log(`${kill} kills, ${restarts} restarts`);
  }
  return restarts;
}

process.exitCode = await withStand(database, async (stand) => {
  const caller = createCaller(stand, deadline.signal);
  const faultsDone = new AbortController();
  const chaos = causeFaults(stand, caller).finally(() => faultsDone.abort());
  const load = runLoad(caller, faultsDone.signal);
  // If either breaks, the other must end before the servers are taken away.
  await Promise.all([chaos, load].map((part) => part.catch((error) => deadline.abort(error))));
  deadline.signal.throwIfAborted();

  const history = await load;
  const { faults: wrongRows, ...writes } = judgeHistory(history, await stand.lastDump());
  const faults = [...caller.faults, ...wrongRows];
  if (writes.kept === 0 || history.erasures.length === 0)
    faults.push('Too little happened to prove anything');
  console.log({
    database,
    kills,
    restarts: await chaos,
    tries: caller.tries,
    writes,
    erasures: history.erasures.length,
  });
  console.log([`${faults.length} faults`, ...faults.slice(0, 50)].join('\n'));
  return faults.length > 0 ? 1 : 0;
});
