import { isDeepStrictEqual } from 'node:util';
import type { ExpectedRequests } from './cases.ts';

export interface SeenRequest {
  method?: string;
  /** As it was sent, without the prefix of the base URL. */
  path: string;
  query: Record<string, string>;
  headers: Record<string, unknown>;
  body: string;
  atMs: number;
}

/** How the requests differ from those that a case expects. */
export function judge(expected: ExpectedRequests, requests: SeenRequest[]): string[] {
  const problems: string[] = [];
  const compare = (what: string, wanted: unknown, seen: unknown): void => {
    if (wanted === undefined || isDeepStrictEqual(wanted, seen)) return;
    problems.push(`${what}: expected ${JSON.stringify(wanted)}, saw ${JSON.stringify(seen)}`);
  };
  compare('count', expected.count, requests.length);
  for (const [index, request] of requests.entries()) {
    const at = `requests[${index}]`;
    compare(`${at}.method`, expected.method, request.method);
    compare(`${at}.path`, expected.path, request.path);
    compare(`${at}.query`, expected.queries?.[index], request.query);
    if (expected.json) compare(`${at}.body`, expected.json, JSON.parse(request.body || 'null'));
    const oneKey = expected.oneKey && {
      'idempotency-key': requests[0]?.headers['idempotency-key'] || 'a key',
    };
    for (const [name, value] of Object.entries({ ...expected.headers, ...oneKey })) {
      compare(`${at}.headers.${name}`, value, request.headers[name]);
    }
    const gap = request.atMs - (requests[index - 1]?.atMs ?? 0);
    const least = expected.minGapsMs?.[index - 1] ?? 0;
    if (gap < least) problems.push(`${at} came after ${Math.round(gap)} ms, and ${least} is the least`);
  }
  return problems;
}
