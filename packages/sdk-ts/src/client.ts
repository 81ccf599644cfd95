import { binder } from './core/call.ts';
import type { ClientOptions } from './core/settings.ts';
import { createTransport } from './core/transport.ts';
import { type Erasures, extendErasures } from './erasures.ts';
import { bindResources, type Resources } from './generated/resources.ts';

export type { ApiPromise, CallOptions, PagePromise } from './core/call.ts';
export { fromWire, KindgiApiError, type KindgiError } from './core/errors.ts';
export type { Auth, ClientOptions } from './core/settings.ts';
export type { Erasures, WaitOptions } from './erasures.ts';

export interface KindgiClient extends Omit<Resources, 'memory'> {
  memory: Omit<Resources['memory'], 'erasures'> & { erasures: Erasures };
}

/** Makes a client. Its URL and token are looked up on the first call. */
export function createClient(options: ClientOptions = {}): KindgiClient {
  const resources = bindResources(binder(createTransport(options)));
  return {
    ...resources,
    memory: { ...resources.memory, erasures: extendErasures(resources.memory.erasures) },
  };
}
