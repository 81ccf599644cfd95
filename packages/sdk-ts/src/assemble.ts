import { binder, type Send } from './core/call.ts';
import { bindResources, type Resources } from './generated/resources.ts';
import { type Compliance, extendCompliance } from './resources/compliance.ts';
import { type Conversations, extendConversations } from './resources/conversations.ts';
import { extendMemory, type Memory } from './resources/memory.ts';
import type { Policies } from './resources/policies.ts';
import { extendRetention } from './resources/retention.ts';
import { extendRuns, type Runs } from './resources/runs.ts';
import { extendTokens, type Tokens } from './resources/tokens.ts';

export interface KindgiClient extends Omit<Resources, 'memory' | 'policies'> {
  compliance: Compliance;
  conversations: Conversations;
  memory: Memory;
  policies: Policies;
  runs: Runs;
  tokens: Tokens;
}

export function assembleClient(send: Send): KindgiClient {
  const resources = bindResources(binder(send));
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
