import { SECOND } from '../clock.ts';
import type { Lifecycle } from '../services.ts';

export { erasureHandlers } from './handlers.ts';

export const erasureLifecycle: Lifecycle = {
  jobs: ({ erasures }) => [
    {
      // Finds what no wake here announces: deadlines, retries, and the work of a replica that died.
      name: 'erasure',
      everyMs: SECOND,
      async run() {
        erasures.runChanged();
      },
    },
  ],
  banner: ({ ledgerKey }) => [
    ledgerKey
      ? 'Erasures: replayable after a restore'
      : 'Erasures: not replayable after a restore (KINDGI_ERASURE_LEDGER_KEY makes them so)',
  ],
};
