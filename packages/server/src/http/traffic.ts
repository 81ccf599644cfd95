// Every request waits for its audit event to reach the disk, behind whatever long work has written. So sweeps and
// erasures take smaller steps while a replica has other calls to serve.
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../clock.ts';
import type { Services } from '../services.ts';

const QUIET_AFTER_MS = SECOND;
const OTHER_CALL = /^\/v1\/(?!retention\/sweep|memory\/erasures)/;

const lastOtherCall = new WeakMap<Services, number>();

export function noteOtherCalls(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', ({ url }, _reply, done) => {
    if (OTHER_CALL.test(url)) lastOtherCall.set(services, services.clock.now().getTime());
    done();
  });
}

export const servesOthers = (services: Services): boolean =>
  services.clock.now().getTime() - (lastOtherCall.get(services) ?? 0) < QUIET_AFTER_MS;
