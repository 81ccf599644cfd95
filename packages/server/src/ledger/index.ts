import { SECOND } from '../clock.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { isApiRequest } from '../http/api-request.ts';
import { ApiError } from '../http/errors.ts';
import { loggable } from '../log.ts';
import type { Lifecycle, Services } from '../services.ts';
import type { Ledger } from './ledger.ts';

async function holdUntilCurrent(ledger: Ledger, { logs }: Services): Promise<void> {
  try {
    while (!ledger.isCurrent()) await ledger.reconcile();
  } catch (error) {
    if (error instanceof DatabaseUnavailable) throw error;
    logs('ledger').error(loggable(error), `${ledger.folder} can't be checked against the database`);
    const message =
      "The database may have been restored, and can't be checked against the erasure ledger. The server's log says why.";
    throw new ApiError('ledger-unavailable', message, undefined, 1);
  }
}

export const ledgerLifecycle: Lifecycle = {
  start: async ({ ledger }) => ledger?.reconcile(),

  http(app, services) {
    const { ledger } = services;
    if (!ledger) return;
    app.addHook('onRequest', (request, _reply, done) => {
      if (ledger.isCurrent() || !isApiRequest(request)) done();
      else holdUntilCurrent(ledger, services).then(() => done(), done);
    });
  },

  jobs: ({ ledger }) => (ledger ? [{ name: 'ledger', everyMs: 10 * SECOND, run: ledger.reconcile }] : []),

  banner: ({ ledger }) => [
    ledger
      ? `Ledger: in ${ledger.folder}`
      : 'Ledger: in the database alone, so replay an export after a restore (KINDGI_ERASURE_LEDGER_EXPORT does it for you)',
  ],

  // Waits for the completions that are queued. `append` has logged a failure.
  stop: async ({ ledger }) => ledger?.append([]).catch(() => {}),
};
