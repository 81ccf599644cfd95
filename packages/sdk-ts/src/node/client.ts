// What `@kindgi/sdk/client` is under the "node" export condition.
import { assembleClient, type KindgiClient } from '../assemble.ts';
import type { ClientOptions } from '../core/settings.ts';
import { createTransport } from '../core/transport.ts';
import { fetchWire } from '../core/wire.ts';
import { devServer } from './dev-server.ts';
import { nodeWire } from './wire.ts';

export * from '../client.ts';

/** Makes a client. Its URL and token are looked up on the first call. */
export const createClient = (options: ClientOptions = {}): KindgiClient =>
  assembleClient(createTransport(options, options.fetch ? fetchWire(options.fetch) : nodeWire, devServer));
