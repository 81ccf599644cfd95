import type { FastifyRequest } from 'fastify';
import type { Caller } from '../access/authenticate.ts';
import type { Queryable, Transaction } from '../db/database.ts';
import type { Operations } from '../generated/operations.ts';
import type { Services } from '../services.ts';
import type { Bytes } from './bytes.ts';
import type { ApiError } from './errors.ts';

export type OperationId = keyof Operations;

/** Work in one tenant, for a request or for a background job. */
export interface Context<Db extends Queryable = Queryable> {
  services: Services;
  db: Db;
  tenantId: string;
  /** `user:<id>`, `service:<id>` or `system:<job>`. */
  actor: string;
  now: Date;
}

export type WriteContext = Context<Transaction>;

interface Input<Id extends OperationId> {
  params: Operations[Id]['params'];
  query: Operations[Id]['query'];
  body: Operations[Id]['body'];
  request: FastifyRequest;
}

export type Call<Id extends OperationId, Db extends Queryable = Queryable> = Context<Db> &
  Input<Id> & { caller: Caller };
export type WriteCall<Id extends OperationId> = Call<Id, Transaction>;
export type PublicCall<Id extends OperationId> = Pick<Context, 'services' | 'db' | 'now'> & Input<Id>;
export type Answer<Id extends OperationId> = Operations[Id]['answer'];

/** An operation that takes an idempotency key. It runs in one transaction with the record of that key. */
export interface Write<Id extends OperationId> {
  apply(call: WriteCall<Id>): Promise<Answer<Id>>;
  /** What to keep of the answer. Ids alone: no erasure reaches it. */
  remember(answer: Answer<Id>): Reference;
  /** The answer to a repeat, read afresh. */
  recall(call: WriteCall<Id>, reference: Reference): Promise<Answer<Id>>;
  /** Calls that come together may share a transaction. `apply` must then reserve each record that it changes. */
  shares?: true;
  /** The error to give in place of the contract's, for a body that does not fit its schema. */
  invalid?(error: ApiError, body: unknown): ApiError;
}

/** A write whose body is a stream. All of it is received before the transaction begins, however slowly it comes. */
export interface Upload<Id extends OperationId> {
  /** Calls `commit` with the write, and with text that is the same whenever the request is. */
  receive<T>(call: Call<Id>, commit: (write: Write<Id>, fingerprint: string) => Promise<T>): Promise<T>;
}

export type Reference = Record<string, unknown>;

/** An answer with another status than the operation's usual one. */
export class WithStatus<Body> {
  constructor(
    readonly status: number,
    readonly body: Body,
  ) {}
}

export type Handlers = {
  [Id in OperationId]: Operations[Id]['keyed'] extends true
    ? Operations[Id]['body'] extends Bytes
      ? Upload<Id>
      : Write<Id>
    : (
        call: Operations[Id]['role'] extends 'public' ? PublicCall<Id> : Call<Id>,
      ) => Promise<Answer<Id> | WithStatus<Answer<Id>>>;
};

/** For a write whose answer is a record: a repeat reads it again by its id. */
export const repeatById = <T extends { id: string }>(read: (context: Context, id: string) => Promise<T>) => ({
  remember: ({ id }: T): Reference => ({ id }),
  recall: (context: Context, { id }: Reference): Promise<T> => read(context, id as string),
});

/** For a write whose whole answer is ids and numbers: a repeat gives it again. */
export const repeatAsIs = {
  remember: (answer: object): Reference => ({ ...answer }),
  recall: async <T>(_: unknown, reference: Reference): Promise<T> => reference as T,
};
