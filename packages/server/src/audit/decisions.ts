import type { Caller } from '../access/authenticate.ts';
import type { Transaction } from '../db/database.ts';
import { grouped } from '../grouped.ts';
import type { Route } from '../http/route.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import { insertEvents, type StampedEvent, writeEvents } from './record.ts';

/** Whether a request was let in. It is in the audit trail before the request is answered. */
export interface Decision {
  /** Adds it to the request's own write, which spares it a commit. */
  commitWith(db: Transaction): void;
  /** Writes it unless that has been done. It never rejects: by then the request may have committed. */
  record(): Promise<void>;
}

export type Decide = (caller: Caller, route: Route, allowed: boolean) => Decision;

/** Decisions that arrive during one write share the next, so that reads don't each pay for a commit. */
export function createDecisionLog({ database, clock, logs }: Services): Decide {
  const write = grouped(async (events: StampedEvent[]) => {
    try {
      await database.query(insertEvents(events));
    } catch (error) {
      logs('audit').error(loggable(error), `${events.length} access decisions could not be recorded`);
    }
  });

  return ({ tenantId, actor, tokenId }, route, allowed) => {
    const event: StampedEvent = {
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
    };
    let recorded: Promise<void> | undefined;
    return {
      commitWith(db) {
        if (recorded) return;
        writeEvents({ db, tenantId }, [event]);
        db.afterCommit(() => (recorded = Promise.resolve()));
      },
      record: () => (recorded ??= write(event)),
    };
  };
}
