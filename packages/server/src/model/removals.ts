// Steps that delete and purge, or decide when that happens.
import fc from 'fast-check';
import { expect } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { keep } from '../../testing/retention.ts';
import { DAY, HOUR, SECOND } from '../clock.ts';
import { DOMAINS, type Domain, isLive, isStored, readableFacts, type Stored, sweep } from './records.ts';
import { pick, place, step } from './step.ts';
import type { Tenant } from './world.ts';

const deletable = fc.constantFrom('conversation', 'memory', 'memory', 'judgment', 'artifact');

const remove = step(
  'delete',
  7,
  { domain: deletable, place },
  async ({ domain, place }, { kindgi, model }, { now }) => {
    const records: Stored[] = domain === 'memory' ? readableFacts(model, now) : model[domain];
    const record = pick(
      records.filter((candidate) => isLive(candidate, now)),
      place,
    );
    if (!record) return false;
    const call = {
      conversation: kindgi.conversations.unregister,
      memory: kindgi.memory.facts.delete,
      judgment: kindgi.judgments.unregister,
      artifact: kindgi.artifacts.delete,
    }[domain](record.id as never);
    expect(await refusal(call)).toBe(record.held ? '409 legal-hold' : 'not refused');
    if (!record.held) record.endsAt = now;
  },
);

const hold = step('hold', 2, { place }, async ({ place }, { kindgi, model }) => {
  const fact = pick(model.memory.filter(isStored), place);
  if (!fact) return false;
  fact.held = !fact.held;
  await kindgi.memory.facts.hold(fact.id, { legalHold: fact.held });
});

async function setGrace({ kindgi, model }: Tenant, domain: Domain | '*', grace: number, now: number) {
  await keep(kindgi, domain, grace, `1.0.${Math.floor(now / SECOND) % 1e9}`);
  model.graceSeconds[domain] = grace;
}

async function sweepNow({ kindgi, model }: Tenant, now: number): Promise<boolean> {
  sweep(model, now);
  return (await kindgi.retention.sweep()).totalPurged > 0;
}

/** Purges what has ended of the records that an erasure finds all others through. */
export async function purgeAnchors(tenant: Tenant, now: number): Promise<void> {
  for (const domain of ['run', 'memory', 'conversation'] as const) await setGrace(tenant, domain, 0, now);
  await sweepNow(tenant, now);
}

const publish = step(
  'policy',
  4,
  { domain: fc.constantFrom(...DOMAINS, '*'), grace: fc.constantFrom(0, 0, 0, DAY / SECOND, -1) },
  ({ domain, grace }, tenant, { now }) => setGrace(tenant, domain, grace, now),
);

const wait = step('wait', 2, { ms: fc.constantFrom(HOUR, DAY) }, async ({ ms }, _, world) => {
  world.now += ms;
  await world.server.runDueJobs();
});

const purge = step('sweep', 4, {}, (_, tenant, { now }) => sweepNow(tenant, now));

export const removals = [remove, hold, publish, wait, purge];
