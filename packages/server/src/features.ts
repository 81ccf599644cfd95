import { accessHandlers } from './access/index.ts';
import { approvalHandlers } from './approvals/index.ts';
import { conversationHandlers } from './conversations/index.ts';
import { databaseLifecycle } from './db/open.ts';
import { erasureHandlers, erasureLifecycle } from './erasure/index.ts';
import type { Handlers } from './http/handler.ts';
import { memoryHandlers } from './memory/index.ts';
import { probeHandlers } from './probes/index.ts';
import { runHandlers, runLifecycle } from './runs/index.ts';
import type { Lifecycle } from './services.ts';

/** An operation of the contract that has no handler here does not compile. */
export const handlers: Handlers = {
  ...accessHandlers,
  ...approvalHandlers,
  ...conversationHandlers,
  ...erasureHandlers,
  ...memoryHandlers,
  ...probeHandlers,
  ...runHandlers,
};

export const lifecycles: Lifecycle[] = [databaseLifecycle, erasureLifecycle, runLifecycle];
