import { setTimeout } from 'node:timers/promises';
import type { Readiness } from '@kindgi/sdk/types';
import { SECOND } from '../clock.ts';
import { type Handlers, WithStatus } from '../http/handler.ts';

export const probeHandlers = {
  'probes.health': async () => ({ ok: true }),

  async 'probes.ready'({ db, services }) {
    const inTime = (work: Promise<unknown>): Promise<unknown> =>
      Promise.race([work.then(() => true).catch(() => false), setTimeout(2 * SECOND, false, { ref: false })]);
    if (!(await inTime(db.script('select'))))
      return new WithStatus<Readiness>(503, { ok: false, database: 'unreachable' });
    // A replica that is not ready gets no other request, so this one sets off the check.
    if (services.ledger?.isCurrent() === false) await inTime(services.ledger.reconcile());
    if (services.ledger?.isCurrent() === false)
      return new WithStatus<Readiness>(503, { ok: false, database: 'unchecked' });
    return {
      ok: true,
      database: 'ok',
      erasures: services.ledgerKey ? 'replayable' : 'unreplayable',
      passive: services.settings.passive || undefined,
    };
  },
} satisfies Partial<Handlers>;
