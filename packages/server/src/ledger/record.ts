import { given, setQuery } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { tenantKey } from '../erasure/ledger-key.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';
import { type Entry, entriesWhere, UNLEDGERED } from './entries.ts';

// `is true` keeps the planner on the primary key, and off the index of every entry still to be checked.
const unledgered = setQuery<{ ids: string[]; key: string }, Entry>(
  (tenantId, items) => sql`
    with ${given(items, 'ids uuid[], key text')}
    select place, entry.* from given, lateral (
      ${entriesWhere(sql`tenant_id = ${tenantId} and id = any(ids) and (${UNLEDGERED} and key_id = key) is true`)} offset 0) entry`,
);

/**
 * Writes these erasures to the ledger once the transaction has committed. With `synced`, the transaction settles
 * only when they are on disk. What fails to be written is copied from the database at the next reconciliation.
 */
export function recordInLedger(
  { db, tenantId, services }: WriteContext,
  ids: string[],
  wait: 'synced' | 'queued',
): void {
  const { ledger, ledgerKey } = services;
  if (!ledger || !ledgerKey) return;
  const { keyId } = tenantKey(ledgerKey, tenantId);
  const entries = unledgered({ db, tenantId }, [{ ids, key: keyId }]);
  // If this fails, so does the transaction.
  entries.catch(() => {});
  db.afterCommit(async () => {
    if (wait === 'queued') return ledger.appendSoon(await entries);
    await ledger.append(await entries).catch(() => {
      const message =
        "The erasure has started, but the ledger can't be written, so a restore would undo it. Ask again once the ledger's folder is back.";
      throw new ApiError('ledger-unavailable', message, { erasureIds: ids }, 1);
    });
  });
}
