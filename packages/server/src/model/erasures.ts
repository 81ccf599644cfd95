// Steps that erase.
import type { ErasureId, ErasureSelector, KindgiClient } from '@kindgi/sdk';
import fc from 'fast-check';
import { expect } from 'vitest';
import { all, refusal } from '../../testing/actions.ts';
import { rowsHolding } from '../../testing/dump.ts';
import { chosenAmong, expectCounts, outcomesOf } from './outcomes.ts';
import { type Counts, heldFacts } from './reach.ts';
import { isLive, type Model, type Name, type Stored } from './records.ts';
import { personId, pick, place, step, tenantPlace } from './step.ts';
import type { Tenant, World } from './world.ts';

/** Follows every open erasure to its end. The clock stands still, so a wait of any kind has to be cut short. */
async function completeAll({ memory: { erasures } }: KindgiClient): Promise<void> {
  for (const { id } of (await all(erasures.list())).filter(({ status }) => status !== 'completed')) {
    for (let tries = 1; ; tries++) {
      const { status, attempts, lastError } = await erasures.get(id, { waitSeconds: 1 });
      if (status === 'completed') break;
      if (attempts > 0 || tries === 30) throw new Error(`An erasure is stuck: ${status}, ${lastError}`);
      await erasures.resume(id, { force: true });
    }
  }
}

interface Request {
  tenant: Tenant;
  name: Name;
  start(): Promise<{ id: ErasureId } | undefined>;
}

function requestFor(tenant: Tenant, name: Name): Request {
  const [kind, id] = name.split(':') as [string, string];
  const isRecord = kind === 'fact' || kind === 'conversation';
  const selector = (isRecord ? { [`${kind}Id`]: id } : { subject: { kind, id } }) as ErasureSelector;
  return { tenant, name, start: () => tenant.kindgi.memory.erasures.create(selector) };
}

/** Expects a hold to refuse the request, or else gives its erasure. */
async function expectStart(request: Request): Promise<(Request & { id: ErasureId })[]> {
  if (heldFacts(request.tenant.model, request.name).length === 0)
    return [{ ...request, id: (await request.start())?.id as ErasureId }];
  expect(await refusal(request.start())).toBe('409 legal-hold');
  return [];
}

/** With `queued`, the worker finds them all due at once. Without, they race with it. Gives whether any erased. */
async function expectErasures(world: World, requests: Request[], queued = false): Promise<boolean> {
  const startAll = () => Promise.all(requests.map(expectStart));
  const started = (await (queued ? world.withoutWorker(startAll) : startAll())).flat();
  for (const tenant of new Set(started.map(({ tenant }) => tenant))) {
    const { kindgi, model } = tenant;
    const own = started.filter((erasure) => erasure.tenant === tenant);
    const names = own.map(({ name }) => name);
    await completeAll(kindgi);
    const outcomes = outcomesOf(model, names, world.now);
    const { rows, words } = await world.stored();
    tenant.model = chosenAmong(outcomes, model, words);
    tenant.erasedSinceBackup.push(...names);

    const ended = await Promise.all(own.map(({ id }) => kindgi.memory.erasures.get(id)));
    expectCounts(
      outcomes,
      ended.map(({ counts }) => counts as Counts),
    );
    const naming = rows.filter((row) => row.includes(tenant.id) && names.some((name) => row.includes(name)));
    expect(naming).toEqual([]);
  }
  return started.length > 0;
}

export const expectErasure = (world: World, tenant: Tenant, name: Name): Promise<boolean> =>
  expectErasures(world, [requestFor(tenant, name)]);

const target = fc.record({
  kind: fc.constantFrom('participant', 'participant', 'external', 'conversation', 'fact'),
  id: personId,
  place,
});

function nameIn(model: Model, { kind, id, place }: { kind: string; id: string; place: number }): Name[] {
  if (kind === 'participant' || kind === 'external') return [`${kind}:${id}`];
  const record = pick<Stored>(kind === 'fact' ? model.memory : model.conversation, place);
  return record ? [`${kind}:${record.id}`] : [];
}

const eraseOne = step('erase', 3, { target }, ({ target }, tenant, world) =>
  expectErasures(
    world,
    nameIn(tenant.model, target).map((name) => requestFor(tenant, name)),
  ),
);

const eraseSeveral = step(
  'erase several',
  1,
  { targets: fc.array(fc.tuple(tenantPlace, target), { minLength: 2, maxLength: 5 }), queued: fc.boolean() },
  ({ targets, queued }, _, world) => {
    const requests = targets.flatMap(([place, target]) => {
      const tenant = world.tenants[place] as Tenant;
      return nameIn(tenant.model, target).map((name) => requestFor(tenant, name));
    });
    return expectErasures(world, requests, queued);
  },
);

const eraseWithParticipant = step(
  'erase a conversation with its participant',
  1,
  { place, queued: fc.boolean(), participantFirst: fc.boolean() },
  async ({ place, queued, participantFirst }, tenant, world) => {
    const conversation = pick(
      tenant.model.conversation.filter(({ people }) => people.length > 0),
      place,
    );
    if (!conversation) return false;
    const requests = [`conversation:${conversation.id}`, ...conversation.people].map((name) =>
      requestFor(tenant, name),
    );
    return expectErasures(world, participantFirst ? requests.toReversed() : requests, queued);
  },
);

const review = step(
  'review',
  3,
  { place, approves: fc.boolean() },
  async ({ place, approves }, tenant, world) => {
    const { approvals, memory } = tenant.kindgi;
    const fact = pick(
      tenant.model.memory.filter((fact) => fact.inReview && isLive(fact, world.now)),
      place,
    );
    if (!fact) return false;
    const pending = await all(approvals.list({ status: 'pending' }));
    const reviews = pending.filter(({ subjectRef }) => subjectRef.factId === fact.id);
    expect(reviews).toHaveLength(1);
    const decide = (decision: 'approve' | 'reject') =>
      approvals.decide(reviews[0]?.id as never, { decision });
    const start = () => decide('reject').then(async () => (await memory.erasures.list()).data[0]);
    if (!approves) return expectErasures(world, [{ tenant, name: `fact:${fact.id}`, start }]);
    await decide('approve');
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
      const model = structuredClone(tenant.backedUp);
      if (!world.ledgerFolder) await kindgi.memory.erasures.replay(ledgers[index] ?? []);
      await world.server.runDueJobs();
      // The backup brought back holds that had been lifted. The replay waits for them, and spares their facts.
      for (const fact of new Set(erasedSinceBackup.flatMap((name) => heldFacts(model, name)))) {
        expect(await rowsHolding(world.server.database, ...fact.words)).not.toEqual([]);
        await kindgi.memory.facts.hold(fact.id, { legalHold: false });
      }
      await completeAll(kindgi);
      const outcomes = outcomesOf(model, erasedSinceBackup, world.now);
      tenant.model = chosenAmong(outcomes, model, (await world.stored()).words);
    }
    return world.tenants.some(({ erasedSinceBackup }) => erasedSinceBackup.length > 0);
  },
);

export const erasures = [eraseOne, eraseSeveral, eraseWithParticipant, review, restore];
