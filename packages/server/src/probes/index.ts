import { setTimeout } from 'node:timers/promises';
import type { Readiness } from '@kindgi/sdk/types';
import { SECOND } from '../clock.ts';
import { type Handlers, WithStatus } from '../http/handler.ts';

export const probeHandlers = {
  'probes.health': async () => ({ ok: true }),

  async 'probes.ready'({ db, services }) {
    const reachable = await Promise.race([
      db.script('select').then(
        () => true,
        () => false,
      ),
      setTimeout(2 * SECOND, false, { ref: false }),
    ]);
    if (!reachable) return new WithStatus<Readiness>(503, { ok: false, database: 'unreachable' });
    return {
      ok: true,
      database: 'ok',
      erasures: services.ledgerKey ? 'replayable' : 'unreplayable',
      passive: services.settings.passive || undefined,
    };
  },
} satisfies Partial<Handlers>;
