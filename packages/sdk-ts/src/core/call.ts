import { invalidArgument } from './errors.ts';

export interface CallOptions {
  /** Made up for you unless given, and the same for every try of the call. */
  idempotencyKey?: string;
  /** One deadline for the whole call: every try, and the last byte of an upload or download. */
  timeoutMs?: number;
  maxRetries?: number;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

export interface Answer<T> {
  data: T;
  response: Response;
}

export interface ApiPromise<T> extends Promise<T> {
  /** The value together with the raw response, for its status and headers. */
  withResponse(): Promise<Answer<T>>;
}

interface Page {
  data: unknown[];
  hasMore?: boolean;
  nextCursor?: string;
}

/** `await` gives one page; `for await` gives every item of this page and the later ones. */
export interface PagePromise<T extends Page> extends ApiPromise<T>, AsyncIterable<T['data'][number]> {}

/** How an operation's arguments travel. A method takes path parameters, body, query and options, in that order. */
export interface Endpoint {
  method: string;
  path: string;
  body?: 'json' | 'form';
  query?: boolean;
  keyed?: boolean;
  cursorIn?: 'query' | 'body';
  stream?: boolean;
  unwrap?: string;
}

export interface Call {
  path: Record<string, string>;
  body?: object;
  query?: object;
  options: CallOptions;
}

/** What a call came to. Its `Response` may not have been built yet. */
export interface Outcome {
  data: unknown;
  response(): Response;
}

export type Send = (endpoint: Endpoint, call: Call) => Promise<Outcome>;
export type Bind = <Method>(endpoint: Endpoint) => Method;

// Both ways go through `value`, so that one handler marks a failure as handled.
export const apiPromise = <T>(value: Promise<T>, response: () => Promise<Response>): ApiPromise<T> =>
  Object.assign(value, { withResponse: async () => ({ data: await value, response: await response() }) });

/** A call that is refused before it is sent. */
export function refusedCall(error: Error): ApiPromise<never> {
  const refusal = Promise.reject(error);
  return apiPromise(refusal, () => refusal);
}

/** A call whose value is changed on its way to the caller. */
export const mapAnswer = <T, U>(call: ApiPromise<T>, change: (value: T) => U): ApiPromise<U> =>
  apiPromise(call.then(change), async () => (await call.withResponse()).response);

function readArguments(endpoint: Endpoint, pathNames: string[], args: unknown[]): Call {
  const path: Call['path'] = {};
  for (const name of pathNames) {
    const id = args.shift();
    // A URL drops these segments even when they are encoded, and the call would hit another route.
    // A lone surrogate can't be encoded at all.
    if (typeof id !== 'string' || /^\.{0,2}$|\p{Cs}/u.test(id)) {
      throw invalidArgument(name, `\`${name}\` can't be ${JSON.stringify(id)}.`);
    }
    path[name] = id;
  }
  const body = endpoint.body && ((args.shift() ?? {}) as object);
  const query = endpoint.query ? (args.shift() as object | undefined) : undefined;
  return { path, body, query, options: (args.shift() ?? {}) as CallOptions };
}

export const binder =
  (send: Send): Bind =>
  <Method>(endpoint: Endpoint) => {
    const { cursorIn, unwrap } = endpoint;
    const pathNames = endpoint.path.match(/\w+(?=})/g) ?? [];
    const request = async (args: unknown[], cursor?: string): Promise<Outcome> => {
      const call = readArguments(endpoint, pathNames, [...args]);
      if (cursor && cursorIn) call[cursorIn] = { ...call[cursorIn], cursor };
      return await send(endpoint, call);
    };
    const dataOf = ({ data }: Outcome): unknown =>
      unwrap ? (data as Record<string, unknown>)[unwrap] : data;
    return ((...args: unknown[]) => {
      const outcome = request(args);
      const first = apiPromise(outcome.then(dataOf), async () => (await outcome).response());
      if (!cursorIn) return first;
      return Object.assign(first, {
        async *[Symbol.asyncIterator]() {
          let page = (await first) as Page;
          yield* page.data;
          while (page.hasMore && page.nextCursor) {
            page = dataOf(await request(args, page.nextCursor)) as Page;
            yield* page.data;
          }
        },
      });
    }) as Method;
  };
