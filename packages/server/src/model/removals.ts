// Steps that remove words, or decide when they go.
import type { ErasureId, ErasureSelector, KindgiClient } from '@kindgi/sdk';
import fc from 'fast-check';
import { expect } from 'vitest';
import { all, refusal } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { keep } from '../../testing/retention.ts';
import { DAY, HOUR, SECOND } from '../clock.ts';
import { erase, heldFacts } from './reach.ts';
import { DOMAINS, isLive, isStored, type Name, readableFacts, type Stored, sweep } from './records.ts';
import { personId, pick, place, step } from './step.ts';
import type { Tenant, World } from './world.ts';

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

const publish = step(
  'policy',
  4,
  { domain: fc.constantFrom(...DOMAINS, '*'), grace: fc.constantFrom(0, 0, 0, DAY / SECOND, -1) },
  async ({ domain, grace }, { kindgi, model }, { now }) => {
    await keep(kindgi, domain, grace, `1.0.${Math.floor(now / SECOND) % 1e9}`);
    model.graceSeconds[domain] = grace;
  },
);

const wait = step('wait', 2, { ms: fc.constantFrom(HOUR, DAY) }, async ({ ms }, _, world) => {
  world.now += ms;
  await world.server.runDueJobs();
});

const purge = step('sweep', 4, {}, async (_, { kindgi, model }, { now }) => {
  sweep(model, now);
  return (await kindgi.retention.sweep()).totalPurged > 0;
});

/** Follows an erasure to its end. The clock stands still, so a wait of any kind has to be cut short. */
async function complete({ memory: { erasures } }: KindgiClient, id: ErasureId): Promise<void> {
  for (let tries = 1; ; tries++) {
    const { status, attempts, lastError } = await erasures.get(id, { waitSeconds: 1 });
    if (status === 'completed') return;
    if (attempts > 0 || tries === 30) throw new Error(`An erasure is stuck: ${status}, ${lastError}`);
    await erasures.resume(id, { force: true });
  }
}

async function completeAll(kindgi: KindgiClient): Promise<void> {
  for (const { id, status } of await all(kindgi.memory.erasures.list()))
    if (status !== 'completed') await complete(kindgi, id);
}

/** Expects `start` to be refused by a hold, or else to erase `name`. Gives whether it erased. */
async function expectErasure(
  world: World,
  tenant: Tenant,
  name: Name,
  start: Promise<unknown>,
): Promise<boolean> {
  const held = heldFacts(tenant.model, name).length > 0;
  expect(await refusal(start)).toBe(held ? '409 legal-hold' : 'not refused');
  if (held) return false;
  await completeAll(tenant.kindgi);
  erase(tenant.model, name, await world.unerasedRuns());
  tenant.erasedSinceBackup.push(name);
  return true;
}

const erasePerson = (kind: 'participant' | 'external', weight: number) =>
  step(`erase ${kind}`, weight, { id: personId }, async ({ id }, tenant, world) => {
    const start = tenant.kindgi.memory.erasures.create({ subject: { kind, id } });
    if (!(await expectErasure(world, tenant, `${kind}:${id}`, start))) return false;
    const naming = await rowsHolding(world.server.database, `${kind}:${id}`);
    expect(naming.filter((row) => row.includes(tenant.id))).toEqual([]);
  });

const eraseRecord = (kind: 'conversation' | 'fact') =>
  step(`erase ${kind}`, 1, { place }, async ({ place }, tenant, world) => {
    const record = pick<Stored>(kind === 'fact' ? tenant.model.memory : tenant.model.conversation, place);
    if (!record) return false;
    const selector: ErasureSelector = { [`${kind}Id`]: record.id };
    return expectErasure(
      world,
      tenant,
      `${kind}:${record.id}`,
      tenant.kindgi.memory.erasures.create(selector),
    );
  });

const review = step(
  'review',
  3,
  { place, approves: fc.boolean() },
  async ({ place, approves }, tenant, world) => {
    const { approvals } = tenant.kindgi;
    const fact = pick(
      tenant.model.memory.filter((fact) => fact.inReview && isLive(fact, world.now)),
      place,
    );
    if (!fact) return false;
    const pending = await all(approvals.list({ status: 'pending' }));
    const reviews = pending.filter(({ subjectRef }) => subjectRef.factId === fact.id);
    expect(reviews).toHaveLength(1);
    const decision = approvals.decide(reviews[0]?.id as never, { decision: approves ? 'approve' : 'reject' });
    if (!approves) return expectErasure(world, tenant, `fact:${fact.id}`, decision);
    await decision;
    fact.inReview = false;
  },
);

/** Backs up when there is no backup, or when `fresh`. Otherwise restores, which the same backup can do twice. */
const restore = step(
  'restore',
  3,
  { fresh: fc.constantFrom(false, false, true) },
  async ({ fresh }, _, world) => {
    if (fresh || !world.restore) {
      await world.backUp();
      for (const tenant of world.tenants)
        Object.assign(tenant, { backedUp: structuredClone(tenant.model), erasedSinceBackup: [] });
      return false;
    }
    const ledgers = await Promise.all(world.tenants.map(({ kindgi }) => kindgi.memory.erasures.export()));
    await world.restore();
    for (const [index, tenant] of world.tenants.entries()) {
      const { kindgi, erasedSinceBackup } = tenant;
      tenant.model = structuredClone(tenant.backedUp);
      if (!world.ledgerFolder) await kindgi.memory.erasures.replay(ledgers[index] ?? []);
      await world.server.runDueJobs();
      // The backup brought back holds that had been lifted. The replay waits for them, and spares their facts.
      for (const fact of new Set(erasedSinceBackup.flatMap((name) => heldFacts(tenant.model, name)))) {
        expect(await rowsHolding(world.server.database, ...fact.words)).not.toEqual([]);
        await kindgi.memory.facts.hold(fact.id, { legalHold: false });
      }
      await completeAll(kindgi);
      for (const name of erasedSinceBackup) erase(tenant.model, name, await world.unerasedRuns());
    }
    return world.tenants.some(({ erasedSinceBackup }) => erasedSinceBackup.length > 0);
  },
);

export const removals = [
  ...[remove, hold, publish, wait, purge, review, restore],
  ...[
    erasePerson('participant', 2),
    erasePerson('external', 1),
    eraseRecord('conversation'),
    eraseRecord('fact'),
  ],
];
