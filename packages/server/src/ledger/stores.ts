import type { Store } from '../data-map/store.ts';

export const ledgerStores: Store[] = [
  {
    table: 'ledger_bookmarks',
    description: "How much of each of the ledger's files the database has.",
    kept: ['file', 'bytes', 'lines', 'ending'],
  },
];
