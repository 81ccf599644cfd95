import { parseJsonBody } from '../http/json-body.ts';
import type { Lifecycle } from '../services.ts';
import { readHandlers } from './read.ts';
import { checkPolicy } from './validate.ts';
import { writeHandlers } from './write.ts';

export const policyHandlers = { ...readHandlers, ...writeHandlers };

export const policyLifecycle: Lifecycle = {
  http(app) {
    // Ahead of the contract's own check, which would answer `bad-input`.
    app.addHook('preHandler', async ({ method, routeOptions, body }) => {
      if (
        method === 'POST' &&
        routeOptions.url === '/v1/policies' &&
        body instanceof Buffer &&
        body.length > 0
      )
        checkPolicy(parseJsonBody(body));
    });
  },
};
