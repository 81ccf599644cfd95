import { type ClientOptions, createClient, type KindgiClient } from '@kindgi/sdk';

/** It never retries, so that a test sees the first failure. */
export const clientFor = (apiUrl: string, token: string, fetch?: ClientOptions['fetch']): KindgiClient =>
  createClient({ apiUrl, auth: { kind: 'apiToken', token }, maxRetries: 0, fetch });
