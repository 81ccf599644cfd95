import { binder } from './core/call.ts';
import type { ClientOptions } from './core/settings.ts';
import { createTransport } from './core/transport.ts';
import { bindResources, type Resources } from './generated/resources.ts';
import { type Compliance, extendCompliance } from './resources/compliance.ts';
import { type Conversations, extendConversations } from './resources/conversations.ts';
import { extendMemory, type Memory } from './resources/memory.ts';
import type { Policies } from './resources/policies.ts';
import { extendRetention } from './resources/retention.ts';
import { extendRuns, type Runs } from './resources/runs.ts';
import { extendTokens, type Tokens } from './resources/tokens.ts';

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

export interface KindgiClient extends Omit<Resources, 'memory' | 'policies'> {
  compliance: Compliance;
  conversations: Conversations;
  memory: Memory;
  policies: Policies;
  runs: Runs;
  tokens: Tokens;
}

/** Makes a client. Its URL and token are looked up on the first call. */
export function createClient(options: ClientOptions = {}): KindgiClient {
  const resources = bindResources(binder(createTransport(options)));
  return {
    ...resources,
    compliance: extendCompliance(resources.compliance),
    conversations: extendConversations(resources.conversations),
    memory: extendMemory(resources.memory),
    retention: extendRetention(resources.retention),
    runs: extendRuns(resources),
    tokens: extendTokens(resources.tokens),
  };
}
