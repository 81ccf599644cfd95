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

export type Send = (endpoint: Endpoint, call: Call) => Promise<Answer<unknown>>;
export type Bind = <Method>(endpoint: Endpoint) => Method;

export function apiPromise<T>(answer: Promise<Answer<T>>): ApiPromise<T> {
  const value = answer.then(({ data }) => data);
  // Both ways go through `value`, so that one handler marks a failure as handled.
  return Object.assign(value, { withResponse: () => value.then(() => answer) });
}

/** A call whose value is changed on its way to the caller. */
export const mapAnswer = <T, U>(call: ApiPromise<T>, change: (value: T) => U): ApiPromise<U> =>
  apiPromise(call.withResponse().then(({ data, response }) => ({ data: change(data), response })));

function readArguments(endpoint: Endpoint, args: unknown[]): Call {
  const path: Call['path'] = {};
  for (const [, name = ''] of endpoint.path.matchAll(/{(\w+)}/g)) {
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
    const request = async (args: unknown[], cursor?: string): Promise<Answer<unknown>> => {
      const call = readArguments(endpoint, [...args]);
      if (cursor && endpoint.cursorIn) call[endpoint.cursorIn] = { ...call[endpoint.cursorIn], cursor };
      const { data, response } = await send(endpoint, call);
      return { data: endpoint.unwrap ? (data as Record<string, unknown>)[endpoint.unwrap] : data, response };
    };
    return ((...args: unknown[]) => {
      const first = apiPromise(request(args));
      if (!endpoint.cursorIn) return first;
      return Object.assign(first, {
        async *[Symbol.asyncIterator]() {
          let page = (await first) as Page;
          yield* page.data;
          while (page.hasMore && page.nextCursor) {
            page = (await request(args, page.nextCursor)).data as Page;
            yield* page.data;
          }
        },
      });
    }) as Method;
  };
