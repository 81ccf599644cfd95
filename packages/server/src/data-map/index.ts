import { accessStores } from '../access/stores.ts';
import { approvalStores } from '../approvals/stores.ts';
import { artifactStores } from '../artifacts/stores.ts';
import { auditStores } from '../audit/stores.ts';
import { consoleStores } from '../console/stores.ts';
import { conversationStores } from '../conversations/stores.ts';
import { erasureStores } from '../erasure/stores.ts';
import { evalStores } from '../evals/stores.ts';
import { judgingStores } from '../judging/stores.ts';
import { ledgerStores } from '../ledger/stores.ts';
import { memoryStores } from '../memory/stores.ts';
import { monitoringStores } from '../monitoring/stores.ts';
import { policyStores } from '../policies/stores.ts';
import { registryStores } from '../registry/stores.ts';
import { retentionStores } from '../retention/stores.ts';
import { runStores } from '../runs/stores.ts';
import { scrubStores } from '../scrub/stores.ts';
import { webhookStores } from '../webhooks/stores.ts';
import { countsOf, type Store } from './store.ts';

/** Every column of every table. A test holds it to the live schema. */
export const dataMap: Store[] = [
  ...memoryStores,
  ...conversationStores,
  ...runStores,
  ...approvalStores,
  ...auditStores,
  ...policyStores,
  ...registryStores,
  ...retentionStores,
  ...artifactStores,
  ...judgingStores,
  ...evalStores,
  ...monitoringStores,
  ...webhookStores,
  ...scrubStores,
  ...ledgerStores,
  ...erasureStores,
  ...accessStores,
  ...consoleStores,
];

/** The stores that an erasure clears. */
export const clearedStores = dataMap.filter(({ erasure }) => erasure === 'delete' || erasure === 'blank');

/** The counts of an erasure that found nothing. */
export const NOTHING_CLEARED: Readonly<Record<string, number>> = Object.fromEntries(
  clearedStores.flatMap((store) => Object.keys(countsOf(store))).map((name) => [name, 0]),
);
