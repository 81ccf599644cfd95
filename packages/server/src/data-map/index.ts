import { accessStores } from '../access/stores.ts';
import { approvalStores } from '../approvals/stores.ts';
import { auditStores } from '../audit/stores.ts';
import { conversationStores } from '../conversations/stores.ts';
import { erasureStores } from '../erasure/stores.ts';
import { memoryStores } from '../memory/stores.ts';
import { runStores } from '../runs/stores.ts';
import type { Store } from './store.ts';

/** Every column of every table. A test holds it to the live schema. */
export const dataMap: Store[] = [
  ...memoryStores,
  ...conversationStores,
  ...runStores,
  ...approvalStores,
  ...auditStores,
  ...erasureStores,
  ...accessStores,
];
