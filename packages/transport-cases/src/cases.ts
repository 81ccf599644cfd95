import cases from '../cases.json' with { type: 'json' };

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  text?: string;
  fault?: 'drop' | 'silence' | 'stall' | 'drip' | 'cut';
}

export interface ExpectedRequests {
  count?: number;
  method?: string;
  path?: string;
  headers?: Record<string, string>;
  json?: unknown;
  queries?: Record<string, string>[];
  oneKey?: boolean;
  minGapsMs?: number[];
}

/** The part of a case that the server plays and judges. The rest is for the client's test. */
export interface Script {
  id: string;
  answers: Answer[];
  requests: ExpectedRequests;
}

export const scripts = cases.calls as Script[];
