import type { KindgiClient } from '@kindgi/sdk';

export interface Stage {
  /** With the first admin token, on an empty server. */
  kindgi: KindgiClient;
  /** For an operation that has no SDK method. No key is added. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
  advanceClock(ms: number): Promise<void>;
}

/**
 * The default export of a file in `scenarios/`: it calls each operation of its area with success, at least once.
 * It runs on the real server, and its calls are then repeated on the mock, so it may assert on what it gets.
 * Prism reads bodies as UTF-8 and writes JSON anew, so keep files to text and sign what `JSON.stringify` gives.
 *
 * The file may also export `sameForEveryTenant`: the ids of operations whose path names nothing that a tenant owns,
 * so that another tenant is not owed a 404.
 */
export type Scenario = (stage: Stage) => Promise<void>;

export const SETTINGS = { KINDGI_COMPLIANCE_CLASSIFIER: 'shipped' };

const files = import.meta.glob('../scenarios/*.ts', { eager: true });

export const scenarios = Object.entries(files).map(([path, file]) => ({
  area: path.match(/([^/]+)\.ts$/)[1],
  run: file.default as Scenario,
  sameForEveryTenant: (file.sameForEveryTenant ?? []) as string[],
}));
