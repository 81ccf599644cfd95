import { assembleClient, type KindgiClient } from './assemble.ts';
import type { ClientOptions } from './core/settings.ts';
import { createTransport } from './core/transport.ts';
import { fetchWire } from './core/wire.ts';

export { type AccessExport, type ExportedRecord, readAccessExport } from './access-export.ts';
export type { ApiPromise, CallOptions, PagePromise } from './core/call.ts';
export { fromWire, KindgiApiError, type KindgiError } from './core/errors.ts';
export type { Auth, ClientOptions } from './core/settings.ts';
export type { Erasures, WaitOptions } from './resources/erasures.ts';
export type { FactQuery } from './resources/memory.ts';
export type { NewPolicy } from './resources/policies.ts';
export type { CreatedToken } from './resources/tokens.ts';
export type { RememberTool } from './turns/remember.ts';
export type { Suspension, Turn, TurnOptions, TurnResult, TurnWork } from './turns/turn.ts';
export { type TrustedKey, type Verification, verifySignedExport } from './verify.ts';
export type { KindgiClient };

/** Makes a client. Its URL and token are looked up on the first call. */
export const createClient = (options: ClientOptions = {}): KindgiClient =>
  assembleClient(createTransport(options, fetchWire(options.fetch)));
