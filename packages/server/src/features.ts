import { accessHandlers } from './access/index.ts';
import { approvalHandlers } from './approvals/index.ts';
import { artifactHandlers } from './artifacts/index.ts';
import { auditHandlers } from './audit/index.ts';
import { complianceHandlers, complianceLifecycle } from './compliance/index.ts';
import { consoleLifecycle } from './console/index.ts';
import { conversationHandlers } from './conversations/index.ts';
import { databaseLifecycle } from './db/open.ts';
import { erasureHandlers, erasureLifecycle } from './erasure/index.ts';
import { evalHandlers } from './evals/index.ts';
import type { Handlers } from './http/handler.ts';
import { judgingHandlers } from './judging/index.ts';
import { ledgerLifecycle } from './ledger/index.ts';
import { memoryHandlers } from './memory/index.ts';
import { metricsLifecycle } from './metrics/index.ts';
import { monitoringHandlers } from './monitoring/index.ts';
import { policyHandlers } from './policies/index.ts';
import { probeHandlers } from './probes/index.ts';
import { proofHandlers } from './proof/index.ts';
import { registryHandlers } from './registry/index.ts';
import { retentionHandlers, retentionLifecycle } from './retention/index.ts';
import { runHandlers, runLifecycle } from './runs/index.ts';
import { scrubHandlers, scrubLifecycle } from './scrub/index.ts';
import type { Lifecycle } from './services.ts';
import { signingHandlers, signingLifecycle } from './signing/index.ts';
import { webhookHandlers, webhookLifecycle } from './webhooks/index.ts';

/** An operation of the contract that has no handler here does not compile. */
export const handlers: Handlers = {
  ...accessHandlers,
  ...approvalHandlers,
  ...conversationHandlers,
  ...erasureHandlers,
  ...memoryHandlers,
  ...probeHandlers,
  ...runHandlers,
  ...policyHandlers,
  ...registryHandlers,
  ...retentionHandlers,
  ...auditHandlers,
  ...complianceHandlers,
  ...signingHandlers,
  ...artifactHandlers,
  ...judgingHandlers,
  ...evalHandlers,
  ...monitoringHandlers,
  ...webhookHandlers,
  ...proofHandlers,
  ...scrubHandlers,
};

export const lifecycles: Lifecycle[] = [
  databaseLifecycle,
  erasureLifecycle,
  runLifecycle,
  retentionLifecycle,
  complianceLifecycle,
  signingLifecycle,
  webhookLifecycle,
  scrubLifecycle,
  ledgerLifecycle,
  metricsLifecycle,
  consoleLifecycle,
];
