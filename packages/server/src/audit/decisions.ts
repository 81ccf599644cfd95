import type { Caller } from '../access/authenticate.ts';
import type { Transaction } from '../db/database.ts';
import { newId } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { grouped } from '../grouped.ts';
import type { Route } from '../http/route.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import { insertEvents, type StampedEvent, writeEvents } from './record.ts';

/** Whether a request was let in. It is in the audit trail before the request is answered, unless the database is down. */
export interface Decision {
  /** Adds it to the request's own write, last, where it shares a statement with that write's events. */
  carry<T>(db: Transaction, change: () => Promise<T>): Promise<T>;
  /** Writes it unless that has been done. It never rejects: by then the request may have committed. */
  record(): Promise<void>;
}

type Decide = (caller: Caller, route: Route, allowed: boolean) => Decision;

/** Decisions that arrive during one write share the next, so that reads don't each pay for a commit. */
export function createDecisionLog({ database, clock, logs }: Services): Decide {
  const write = grouped(async (events: StampedEvent[]) => {
    try {
      // A write whose connection was lost may have committed its decision.
      await database.query(sql`${insertEvents(events)} on conflict do nothing`);
    } catch (error) {
      logs('audit').error(loggable(error), `${events.length} access decisions could not be recorded`);
    }
  });

  return ({ tenantId, actor, tokenId }, route, allowed) => {
    const event: StampedEvent = {
      id: newId(),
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
      async carry(db, change) {
        const result = await change();
        if (!recorded) {
          writeEvents({ db, tenantId }, [event]);
          db.afterCommit(() => (recorded = Promise.resolve()));
        }
        return result;
      },
      record: () => (recorded ??= write(event)),
    };
  };
}
