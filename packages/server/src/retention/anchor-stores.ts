import { dataMap } from '../data-map/index.ts';
import type { Anchor, Store } from '../data-map/store.ts';

export const anchorStore = (anchor: Anchor): Store =>
  dataMap.find((store) => store.anchor === anchor) as Store;

/** The rows of a store in the same domain are purged with their anchor. Any others outlive it. */
export const goesWith = (store: Store, anchor: Anchor): boolean =>
  store.domain === anchorStore(anchor).domain;
