import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Admit } from '../access/admit.ts';
import type { Transaction } from '../db/database.ts';
import type { Services } from '../services.ts';
import type { Bytes } from './bytes.ts';
import { withoutDotted } from './dotted-query.ts';
import { type ApiError, badInput } from './errors.ts';
import { type Call, type OperationId, type Upload, WithStatus, type Write } from './handler.ts';
import { applyOnce, KeyIsUsed, type Outcome } from './idempotency.ts';
import { bodyTooLarge, MAX_BODY_BYTES, parseJsonBody } from './json-body.ts';
import type { Route } from './route.ts';
import { parameterReader, validateSchema } from './validation.ts';

export type AnyHandler =
  Write<OperationId> | Upload<OperationId> | ((call: Call<OperationId>) => Promise<unknown>);

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The handler reads the body itself, and sets its own limit. */
    streamsBody?: boolean;
    maxBodyBytes?: number;
  }
}

function checkBody(schemaName: string, handler: AnyHandler, value: unknown): void {
  try {
    validateSchema(schemaName, value);
  } catch (error) {
    throw ('invalid' in handler && handler.invalid?.(error as ApiError, value)) || error;
  }
}

function readBody({ body, role }: Route, handler: AnyHandler, request: FastifyRequest): unknown {
  if (body && body.mediaType !== 'application/json') return { stream: request.raw, headers: request.headers };
  const bytes = request.body as Buffer | undefined;
  if (!bytes?.length && body?.required) throw badInput('', 'is required');
  const value = bytes?.length ? parseJsonBody(bytes, role === 'public' ? 'as-text' : 'refuse') : {};
  if (body?.schemaName) checkBody(body.schemaName, handler, value);
  // An operation that takes no body must not seem to have heeded one.
  else for (const field of Object.keys(value ?? {})) throw badInput(field, 'is not a known field');
  return value;
}

/** A larger one would hold up the rest of its group. */
const LARGEST_SHARED_BODY_BYTES = 64 * 1024;

function runWrite(
  write: Write<OperationId>,
  call: Call<OperationId>,
  fingerprint: Buffer | string = '',
): Promise<Outcome> {
  const { services, request, tenantId } = call;
  const expecting =
    (key: 'new' | 'any') =>
    (db: Transaction): Promise<Outcome> => {
      const apply = (): Promise<Outcome> => applyOnce(write, { ...call, db }, fingerprint, key);
      return request.admission?.carry(db, apply) ?? apply();
    };
  const alone = (): Promise<Outcome> => services.database.transaction(expecting('any'));
  if (!write.shares || fingerprint.length > LARGEST_SHARED_BODY_BYTES) return alone();
  return services.database
    .sharedTransaction(`${tenantId} ${request.routeOptions.url}`, expecting('new'))
    .catch((error) => (error instanceof KeyIsUsed ? alone() : Promise.reject(error)));
}

async function run(handler: AnyHandler, call: Call<OperationId>): Promise<Outcome> {
  if (typeof handler === 'function') return { answer: await handler(call), repeated: false };
  if ('receive' in handler)
    return handler.receive(call, (write, fingerprint) => runWrite(write, call, fingerprint));
  return runWrite(handler, call, call.request.body as Buffer | undefined);
}

function send(reply: FastifyReply, status: number, answer: unknown): FastifyReply {
  if (answer instanceof WithStatus) return reply.code(answer.status).send(answer.body);
  const { stream, headers } = answer as Partial<Bytes>;
  return stream
    ? reply
        .code(status)
        .headers(headers ?? {})
        .send(stream)
    : reply.code(status).send(answer);
}

/** One operation of the contract, in the order: size, key, role, input, handler. */
export function bindRoute(route: Route, handler: AnyHandler, services: Services, admit: Admit): RouteOptions {
  const readParams = parameterReader(route.params);
  const { maxBodyBytes = MAX_BODY_BYTES } = route;
  const readQuery = parameterReader(route.query);
  const streamsBody = route.body !== undefined && route.body.mediaType !== 'application/json';
  return {
    method: route.method,
    url: route.path.replace(/{(\w+)}/g, ':$1'),
    config: { streamsBody, maxBodyBytes },

    async onRequest(request) {
      if (!streamsBody && Number(request.headers['content-length']) > maxBodyBytes)
        throw bodyTooLarge(maxBodyBytes);
      if (route.role === 'public') return;
      await admit(request, route, 'shares' in handler);
      // A write takes its decision along. Any other request has no presumed key, and is recorded while its handler works.
      if (!('remember' in handler)) request.admission?.settle();
    },

    async handler(request, reply) {
      const caller = request.admission?.caller;
      const call = {
        services,
        request,
        db: services.database,
        now: services.clock.now(),
        caller,
        tenantId: caller?.tenantId,
        actor: caller?.actor,
        params: readParams(request.params),
        query: readQuery(withoutDotted(route.query, request.query)),
        body: readBody(route, handler, request),
      } as Call<OperationId>;
      const { answer, repeated } = await run(handler, call);
      await request.admission?.settle();
      if (repeated) reply.header('x-idempotent-replay', 'true');
      return send(reply, route.status, answer);
    },
  };
}
