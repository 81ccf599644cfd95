import createFetchClient from 'openapi-fetch';
import type { Deadline } from './deadline.ts';
import type { ClientOptions } from './settings.ts';

export interface WireRequest {
  method: string;
  url: string;
  /** Checked, and named in lower case. */
  headers: Record<string, string>;
  body?: string | FormData;
  /** A successful answer's body is wanted as a stream. */
  stream?: boolean;
}

/** Its `Headers` and `Response` are asked for, since on Node they cost more than the rest of a call. */
export interface WireAnswer {
  status: number;
  /** Text, or the stream that was asked for. An error's JSON may be parsed already. */
  body: unknown;
  headers(): Headers;
  response(): Response;
}

/** Sends one request, follows no redirect, and rejects unless an answer came. All else is the transport's. */
export type Wire = (request: WireRequest, deadline: Deadline) => Promise<WireAnswer>;

// The generated resources carry the types, so the wire takes any path.
type Request = (
  method: string,
  url: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

export function fetchWire(send: ClientOptions['fetch'] = (request) => fetch(request)): Wire {
  // Following a redirect would turn a write into a GET that looks like success.
  const request = createFetchClient({ fetch: send, redirect: 'manual' }).request as Request;
  return async ({ method, url, headers, body, stream }, deadline) => {
    const { data, error, response } = await request(method, url, {
      headers,
      body,
      bodySerializer: () => body,
      parseAs: stream ? 'stream' : 'text',
      signal: deadline.signal(),
    });
    return {
      status: response.status,
      body: data ?? error,
      headers: () => response.headers,
      response: () => response,
    };
  };
}

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;
