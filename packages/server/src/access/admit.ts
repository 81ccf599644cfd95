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
  /** Does the request's write, which carries the decision and so spares it a commit. */
  carry<T>(db: Transaction, write: () => Promise<T>): Promise<T>;
  /** Records the decision unless a write has. It rejects only if a presumed key does not work after all. */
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
    let isConfirmed = false;
    return {
      caller,
      carry(db, write) {
        confirmKey(db, key);
        db.afterCommit(() => (isConfirmed = true));
        return decision.carry(db, write);
      },
      async settle() {
        if (!isConfirmed) await authenticate(services, request);
        await decision.record();
      },
    };
  }

  return async (request, route, presuming) => {
    request.admission = presuming ? presume(request, route) : undefined;
    if (request.admission) return;
    const caller = await authenticate(services, request);
    const allowed = permits(caller, route.role);
    const { carry, record } = decide(caller, route, allowed);
    request.admission = { caller, carry, settle: record };
    if (!allowed) throw permissionDenied(caller, route.role);
  };
}
