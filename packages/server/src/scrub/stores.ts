import type { Store } from '../data-map/store.ts';

export const scrubStores: Store[] = [
  {
    table: 'scrub_debts',
    description: 'The tables that the next scrub must rewrite.',
    kept: ['id', 'table_name', 'scrub_id'],
  },
];
