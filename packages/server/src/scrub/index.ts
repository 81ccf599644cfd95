import { SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';
import { isApiRequest } from '../http/api-request.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Handlers } from '../http/handler.ts';
import type { Job } from '../jobs.ts';
import { loggable } from '../log.ts';
import type { Lifecycle, Services } from '../services.ts';
import { watchDeletes } from './debts.ts';
import { scrub, scrubMode } from './scrub.ts';

const IDLE_MS = 10 * SECOND;

/** Aborted by the next request. */
const quiet = new WeakMap<Services, AbortController>();

/** Scrubs once a whole interval has passed with no request, and gives way between tables to one that comes. */
const whenIdle = (services: Services): Job => ({
  name: 'scrub',
  everyMs: IDLE_MS,
  async run() {
    const since = quiet.get(services);
    if (!since || since.signal.aborted) return void quiet.set(services, new AbortController());
    // A large erasure would otherwise have its tables rewritten again and again.
    await services.erasures.idle();
    await scrub(services, since.signal);
  },
});

/** By the calendar and not from the start, so that a deploy neither sets off a scrub nor puts one off. */
function onSchedule(services: Services, intervalMs: number): Job {
  const period = (): number => Math.floor(services.clock.now().getTime() / intervalMs);
  let last = period();
  return {
    name: 'scrub',
    everyMs: 10 * SECOND,
    async run() {
      if (period() === last) return;
      last = period();
      await scrub(services, services.stopping);
    },
  };
}

export const scrubHandlers = {
  async 'memory.scrubErasures'({ db, tenantId, services }) {
    if (!(await db.first(sql`select from api_keys where tenant_id = ${tenantId} and is_owner`))) {
      const message =
        "A scrub locks tables that all tenants share, so it takes an admin key of the server's first tenant.";
      throw new ApiError('permission-denied', message, {
        action: 'admin',
        resource: `tenant:${tenantId}`,
        reason: 'tenant',
      });
    }
    return (
      (await scrub(services, services.stopping)) ??
      fail(new ApiError('scrub-in-progress', 'A scrub is under way. Ask again when it has ended.'))
    );
  },
} satisfies Partial<Handlers>;

export const scrubLifecycle: Lifecycle = {
  start: ({ database }) => watchDeletes(database),

  http(app, services) {
    if (scrubMode(services) !== 'automatic') return;
    app.addHook('onRequest', (request, _reply, done) => {
      if (isApiRequest(request)) quiet.get(services)?.abort();
      done();
    });
  },

  jobs: (services) => [
    ...(scrubMode(services) === 'automatic' ? [whenIdle(services)] : []),
    ...(services.settings.scrubIntervalMs ? [onSchedule(services, services.settings.scrubIntervalMs)] : []),
  ],

  banner: (services) => [
    {
      automatic: 'Scrub: when idle, and at a stop',
      scheduled: `Scrub: every ${services.settings.scrubIntervalMs} ms`,
      manual: 'Scrub: on request (KINDGI_ERASURE_SCRUB_INTERVAL_MS schedules it)',
    }[scrubMode(services)],
  ],

  async stop(services) {
    if (scrubMode(services) !== 'automatic' || !services.settings.dataDir) return;
    await scrub(services).catch((error) =>
      services.logs('scrub').error(loggable(error), 'failed, and is still owed at the next start'),
    );
  },
};
