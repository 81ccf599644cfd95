import type { Store } from '../data-map/store.ts';

export const policyStores: Store[] = [];
