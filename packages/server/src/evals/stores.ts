import type { Store } from '../data-map/store.ts';

export const evalStores: Store[] = [];
