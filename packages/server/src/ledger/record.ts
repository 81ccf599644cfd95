import { sql } from '../db/sql.ts';
import { tenantKey } from '../erasure/ledger-key.ts';
import { ApiError } from '../http/errors.ts';
import type { WriteContext } from '../http/handler.ts';
import { readEntries, UNLEDGERED } from './entries.ts';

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
  // `is true` keeps the planner on the primary key, and off the index of every entry still to be checked.
  const entries = readEntries(
    db,
    sql`tenant_id = ${tenantId} and id = any(${ids}::uuid[]) and (${UNLEDGERED} and key_id = ${keyId}) is true`,
  );
  // If this fails, so does the transaction.
  entries.catch(() => {});
  db.afterCommit(async () => {
    const written = ledger.append(await entries);
    if (wait === 'queued') return void written.catch(() => {});
    await written.catch(() => {
      const message =
        "The erasure has started, but the ledger can't be written, so a restore would undo it. Ask again once the ledger's folder is back.";
      throw new ApiError('ledger-unavailable', message, { erasureIds: ids }, 1);
    });
  });
}
