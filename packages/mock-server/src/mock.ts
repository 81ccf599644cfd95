import type { KindgiClient } from '@kindgi/sdk';
import { clientFor } from './client.ts';
import { startPrism } from './prism.ts';

export interface MockOptions {
  /** A free one unless given. */
  port?: number;
}

export interface Mock {
  apiUrl: string;
  /** The mock wants a token, and takes any. */
  token: string;
  client: KindgiClient;
  stop(): Promise<void>;
}

/** Starts a mock on 127.0.0.1. It checks each request against the contract and answers with the contract's example. */
export async function startMock({ port = 0 }: MockOptions = {}): Promise<Mock> {
  const { apiUrl, stop } = await startPrism(port);
  const token = 'mock';
  return { apiUrl, token, client: clientFor(apiUrl, token), stop };
}
