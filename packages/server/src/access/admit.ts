// Letting a request in: its key, its role, and the record of that decision.
import type { FastifyRequest } from 'fastify';
import { createDecisionLog } from '../audit/decisions.ts';
import type { Transaction } from '../db/database.ts';
import type { Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { authenticate, type Caller, permissionDenied, permits, presumeCaller } from './authenticate.ts';
import { confirmKey } from './key-rows.ts';

export interface Admission {
  caller: Caller;
  /** The first step of the request's own write, which then carries the decision and spares it a commit. */
  enter(db: Transaction): void;
  /** Comes before any answer. It records the decision unless a write has, and rejects if the key does not work after all. */
  settle(): Promise<void>;
}

declare module 'fastify' {
  interface FastifyRequest {
    admission?: Admission;
  }
}

/** With `presuming`, a key that has worked before is looked up within the request's write, which saves a round trip. */
export type Admit = (request: FastifyRequest, route: Route, presuming: boolean) => Promise<void>;

export function createAdmit(services: Services): Admit {
  const decide = createDecisionLog(services);

  function presume(request: FastifyRequest, route: Route): Admission | undefined {
    const presumed = presumeCaller(services, request);
    if (!presumed || !permits(presumed.caller, route.role)) return undefined;
    const { caller, key } = presumed;
    const decision = decide(caller, route, true);
    let confirmed: Promise<unknown> | undefined;
    return {
      caller,
      enter(db) {
        confirmKey(db, key);
        decision.commitWith(db);
        db.afterCommit(() => (confirmed = Promise.resolve()));
      },
      async settle() {
        confirmed ??= authenticate(services, request);
        await confirmed;
        await decision.record();
      },
    };
  }

  return async (request, route, presuming) => {
    request.admission = presuming ? presume(request, route) : undefined;
    if (request.admission) return;
    const caller = await authenticate(services, request);
    const allowed = permits(caller, route.role);
    const { commitWith, record } = decide(caller, route, allowed);
    request.admission = { caller, enter: commitWith, settle: record };
    if (!allowed) throw permissionDenied(caller, route.role);
  };
}
