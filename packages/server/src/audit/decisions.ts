import type { Caller } from '../access/authenticate.ts';
import { grouped } from '../grouped.ts';
import type { Route } from '../http/route.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import { insertEvents, type StampedEvent } from './record.ts';

/** Settles once the decision is written. It never rejects: by then the request may have committed. */
export type RecordDecision = (caller: Caller, route: Route, allowed: boolean) => Promise<void>;

/** Decisions that arrive during one write share the next, so that reads don't each pay for a commit. */
export function createDecisionLog({ database, clock, logs }: Services): RecordDecision {
  const write = grouped(async (events: StampedEvent[]) => {
    try {
      await database.query(insertEvents(events));
    } catch (error) {
      logs('audit').error(loggable(error), `${events.length} access decisions could not be recorded`);
    }
  });

  return ({ tenantId, actor, tokenId }, route, allowed) =>
    write({
      tenantId,
      actor,
      now: clock.now(),
      kind: 'authz-decision',
      outcome: allowed ? 'allowed' : 'denied',
      detail: {
        action: route.id,
        resource: `tenant:${tenantId}`,
        reason: `takes the role ${route.role}`,
        tokenId,
      },
    });
}
