// Sweeping on a schedule. Every replica checks; the one that takes the lease does the round.
import { after, HOUR, MINUTE, SECOND } from '../clock.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { newId } from '../db/ids.ts';
import { json, sql, when } from '../db/sql.ts';
import type { Job } from '../jobs.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import { DOMAINS, type Domain } from './domain.ts';
import { readPlan } from './plan.ts';
import { sweepTenant } from './sweep.ts';

const CHECK_EVERY_MS = 20 * SECOND;
const BUDGET_MS = 30 * MINUTE;
/** Renewed as the round goes, so a replica that dies holds up the others this long at most. */
const LEASE_MS = 2 * MINUTE;
const TENANTS_PER_PAGE = 100;

interface Round {
  /** When it fell due, in milliseconds. The next one counts from here, and not from its end. */
  dueAt?: number;
  /** Present until every tenant has had its turn. */
  walk?: { afterTenant?: string };
  failedTenants: string[];
  /** Records purged more than a day after they were due, and not yet warned of. */
  late: Partial<Record<Domain, number>>;
  mostOverdueMs: number;
}

/** What there is to do now: the rest of a round, a new one, or the tenants that the last one failed in. */
function workAt(now: number, last: Round, intervalMs: number): Round | undefined {
  if (last.walk) return last;
  const sinceDue = now - (last.dueAt ?? now - intervalMs);
  if (sinceDue >= intervalMs)
    return { dueAt: now - (sinceDue % intervalMs), walk: {}, failedTenants: [], late: {}, mostOverdueMs: 0 };
  return last.failedTenants.length > 0 ? last : undefined;
}

interface Turn {
  services: Services;
  round: Round;
  /** False, and false from then on, once the time is up, the server is stopping or the lease is lost. */
  mayGoOn(): Promise<boolean>;
  end(): Promise<unknown>;
}

async function takeTurn(services: Services, intervalMs: number): Promise<Turn | undefined> {
  const { database, clock, stopping } = services;
  const began = clock.now();
  const holder = newId();
  const round = await database.transaction(async (db) => {
    const free = await db.first<{ state: Round }>(sql`
      select state from retention_progress where job = 'rounds' and (held_until is null or held_until <= ${began}) for update skip locked`);
    const work = free && workAt(began.getTime(), free.state, intervalMs);
    if (work) {
      db.send(sql`
        update retention_progress set state = ${json(work)}, holder = ${holder}, held_until = ${after(began, LEASE_MS)} where job = 'rounds'`);
    }
    return work;
  });
  if (!round) return undefined;

  const save = (heldUntil?: Date): Promise<unknown> =>
    database.first(sql`
      update retention_progress set state = ${json(round)}, held_until = ${heldUntil} where job = 'rounds' and holder = ${holder} returning job`);
  let renewedAt = began;
  let going = true;
  async function mayGoOn(): Promise<boolean> {
    const now = clock.now();
    going &&= now < after(began, BUDGET_MS) && !stopping.aborted;
    if (going && now >= after(renewedAt, LEASE_MS / 4)) {
      renewedAt = now;
      going = (await save(after(now, LEASE_MS))) !== undefined;
    }
    return going;
  }
  return { services, round, mayGoOn, end: () => save() };
}

/** False if the turn ended before the tenant was done. */
async function visit({ services, round, mayGoOn }: Turn, tenantId: string): Promise<boolean> {
  const context = {
    services,
    db: services.database,
    tenantId,
    actor: 'system:retention',
    now: services.clock.now(),
  };
  const otherFailures = round.failedTenants.filter((id) => id !== tenantId);
  try {
    await sweepTenant(context, await readPlan(context, DOMAINS), {
      maxPerDomain: Number.POSITIVE_INFINITY,
      mayGoOn,
      onLate(domain, count, overdueMs) {
        round.late[domain] = (round.late[domain] ?? 0) + count;
        round.mostOverdueMs = Math.max(round.mostOverdueMs, overdueMs);
      },
    });
    if (!(await mayGoOn())) return false;
    round.failedTenants = otherFailures;
  } catch (error) {
    if (error instanceof DatabaseUnavailable) throw error;
    services
      .logs('retention')
      .error(loggable(error), `tenant ${tenantId}: the sweep failed, and will be tried again`);
    round.failedTenants = [...otherFailures, tenantId];
  }
  return true;
}

async function walkTenants(turn: Turn, walk: NonNullable<Round['walk']>): Promise<void> {
  for (;;) {
    const tenants = await turn.services.database.query<{ id: string }>(sql`
      select id from tenants ${when(walk.afterTenant, sql`where id > ${walk.afterTenant}`)} order by id limit ${TENANTS_PER_PAGE}`);
    for (const { id } of tenants) {
      if (!(await visit(turn, id))) return;
      walk.afterTenant = id;
    }
    if (tenants.length < TENANTS_PER_PAGE) break;
  }
  turn.round.walk = undefined;
}

function warnOfMissedRounds({ services, round }: Turn): void {
  const counts = Object.entries(round.late).map(([domain, count]) => `${domain} ${count}`);
  if (counts.length === 0) return;
  const oldest = Math.floor(round.mostOverdueMs / HOUR);
  services
    .logs('retention')
    .warn(
      `purged rows more than 24 h past their retention limit (${counts.join(', ')}, the oldest ${oldest} h past it): retention rounds were missed`,
    );
  round.late = {};
}

export const roundsJob = (services: Services, intervalMs: number): Job => ({
  name: 'retention',
  everyMs: CHECK_EVERY_MS,
  async run() {
    const turn = await takeTurn(services, intervalMs);
    if (!turn) return;
    const { round } = turn;
    try {
      if (round.walk) await walkTenants(turn, round.walk);
      else for (const tenantId of round.failedTenants) if (!(await visit(turn, tenantId))) break;
      if (!round.walk) warnOfMissedRounds(turn);
    } finally {
      await turn.end();
    }
  },
});
