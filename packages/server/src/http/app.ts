import { randomUUID } from 'node:crypto';
import {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  fastify,
} from 'fastify';
import getRawBody from 'raw-body';
import { createAdmit } from '../access/admit.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { routes } from '../generated/routes.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import { type AnyHandler, bindRoute } from './bind-route.ts';
import { ApiError } from './errors.ts';
import type { Handlers } from './handler.ts';
import { bodyTooLarge, MAX_BODY_BYTES } from './json-body.ts';
import { noteOtherCalls } from './traffic.ts';

function toApiError(error: unknown, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseUnavailable)
    return new ApiError('database-busy', 'The database is not answering.', undefined, 1);
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) return bodyTooLarge(request.routeOptions.config?.maxBodyBytes);
  if (statusCode < 500) return new ApiError('bad-input', message);
  return new ApiError('internal-server-error', "The server failed. Its log has this request's id.");
}

export function createApp(services: Services, handlers: Handlers): FastifyInstance {
  const log = services.logs('http');

  function report(thrown: unknown, request: FastifyRequest): ApiError {
    const error = toApiError(thrown, request);
    if (error.status >= 500) log.error({ requestId: request.id, ...loggable(thrown) }, 'request failed');
    return error;
  }

  /** The error to answer with. A key that turns out not to work is told only that. */
  async function settleFailure(thrown: unknown, request: FastifyRequest): Promise<ApiError> {
    const error = report(thrown, request);
    const settled = request.admission?.settle().then(
      () => error,
      (keyError) => report(keyError, request),
    );
    // A database that is down is not waited for twice.
    return thrown instanceof DatabaseUnavailable || !settled ? error : settled;
  }

  async function sendError(
    thrown: unknown,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const { status, code, message, details, retryAfterSeconds } = await settleFailure(thrown, request);
    if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
    return reply
      .code(status)
      .type('application/json')
      .send({ error: { code, message, details, requestId: request.id } });
  }

  const app = fastify({
    requestIdHeader: 'x-request-id',
    genReqId: () => `req-${randomUUID()}`,
    routerOptions: { maxParamLength: 4096 },
    frameworkErrors: sendError,
    // Fastify's own 503 has no body of ours, so requests on open connections are served to the end.
    return503OnClosing: false,
  });
  app.decorateRequest('admission');
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new ApiError('route-not-found', 'There is no such route.');
  });

  // Whatever its declared type, a body is taken as bytes: they are hashed as sent, and parsed after the key is checked.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', async (request: FastifyRequest) => {
    const { streamsBody, maxBodyBytes = MAX_BODY_BYTES } = request.routeOptions.config;
    return streamsBody ? undefined : getRawBody(request.raw, { limit: maxBodyBytes });
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    reply.header('x-request-id', request.id);
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-store');
    // A kept-alive connection would hold up the stop.
    if (services.stopping.aborted) reply.header('connection', 'close');
    done(null, payload);
  });
  app.addHook('onResponse', ({ method, id, routeOptions }, { statusCode, elapsedTime }, done) => {
    const level = statusCode >= 500 ? 'error' : statusCode >= 400 || method !== 'GET' ? 'info' : 'debug';
    // The route's pattern and not the URL, which can hold a person's id.
    log[level](
      { requestId: id },
      `${method} ${routeOptions.url ?? '(no route)'} ${statusCode} ${Math.round(elapsedTime)} ms`,
    );
    done();
  });

  noteOtherCalls(app, services);

  const admit = createAdmit(services);
  for (const route of routes) app.route(bindRoute(route, handlers[route.id] as AnyHandler, services, admit));
  return app;
}
